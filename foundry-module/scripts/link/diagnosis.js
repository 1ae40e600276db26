/** A page can't tell a server that is not running from one that the browser has blocked, so name the likely cause. */

import { t } from "../report.js";

const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\])$/;
const PRIVATE =
  /^((10|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254)(\.\d+){2,3}|[^.:]+|.*\.(local|lan|internal|home\.arpa)|\[f[cde].*\])$/;

/** Says `denied` on some pages that connect anyway, so it serves only to explain a failure. */
async function loopbackPermission() {
  try {
    return (await navigator.permissions.query({ name: /** @type {PermissionName} */ ("loopback-network") }))
      .state;
  } catch {
    return "unknown"; // Only some browsers know the name.
  }
}

/**
 * The address without any password or query, fit to be shown.
 * @param {string} url
 */
export function shownAddress(url) {
  try {
    const { protocol, host, pathname } = new URL(url);
    return host ? `${protocol}//${host}${pathname.replace(/\/$/, "")}` : "";
  } catch {
    return "";
  }
}

/**
 * @param {string} url
 * @param {{protocol: string, hostname: string, host: string}} [page]
 * @param {string} [browser]
 */
export async function whyUnreachable(url, page = location, browser = navigator.userAgent) {
  const address = shownAddress(url);
  if (!/^wss?:/.test(address)) return t("cause.address");
  const server = new URL(url);
  const securePage = page.protocol === "https:";
  const localPage = LOOPBACK.test(page.hostname) || PRIVATE.test(page.hostname);
  if (server.host === page.host) return t("cause.foundry", { address });
  if (server.protocol === "wss:")
    return t("cause.certificate", { address, page: address.replace("wss", "https") });
  if (!LOOPBACK.test(server.hostname)) return t(securePage ? "cause.mixed" : "cause.remote", { address });
  if (securePage && /Safari\//.test(browser) && !/Chrom/.test(browser)) return t("cause.safari");
  if (!securePage && !localPage) return t("cause.publicHttp", { address });
  if (securePage && !localPage && ["prompt", "denied"].includes(await loopbackPermission())) {
    return t("cause.permission", { address });
  }
  return t("cause.notRunning", { address });
}
