/** Reads a JSON Schema from standard input, and prints it as TypeScript declarations. */

import { stdin, stdout } from "node:process";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { compile } from "json-schema-to-typescript";
import { format, resolveConfig } from "prettier";

const declarations = await compile(await json(stdin), "Shapes", {
  // An index signature would hide a misspelled field.
  additionalProperties: false,
  ignoreMinAndMaxItems: true,
  bannerComment: "",
  // Its own Prettier may be any release, and the file must come out the same on every machine.
  format: false,
});
const style = await resolveConfig(fileURLToPath(import.meta.url));
stdout.write(await format(declarations, { ...style, parser: "typescript" }));
