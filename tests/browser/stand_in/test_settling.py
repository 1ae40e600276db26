"""An action must not return between a roll's start and Game Aid's dialog, or the roll is never confirmed."""

from contextlib import nullcontext

import pytest

BEFORE_THE_DIALOG = """() => {{
  const {{ DialogV2 }} = foundry.applications.api;
  const wait = DialogV2.wait.bind(DialogV2);
  DialogV2.wait = async (options) => {{ {}; return wait(options); }};
}}"""
DELAYS = {
    # As on a busy computer: the answer to the stand-in's ping is back before Game Aid's timer is even set.
    "a stall": """async () => {
      const { prototype } = (await import("/stand-in/links.js")).RealWebSocket;
      const { send } = prototype;
      // The real Game Aid takes many more steps than the fake to reach its timer.
      const { executeOTF } = GURPS;
      GURPS.executeOTF = async (...args) => {
        for (let step = 0; step < 100; step++) await null;
        return executeOTF(...args);
      };
      prototype.send = function (text) {
        send.call(this, text);
        if (text.includes('"ping"')) for (const end = performance.now() + 30; performance.now() < end; );
      };
    }""",
    "many timers": BEFORE_THE_DIALOG.format("for (let n = 0; n < 50; n++) await $().promise()"),
    "a slow template": BEFORE_THE_DIALOG.format("""
      const { fetch } = window;
      window.fetch = (path) => new Promise((go) => setTimeout(go, 200)).then(() => fetch(path));
      await foundry.applications.handlebars.getTemplate("templates/generic/form-footer.hbs?" + Date.now());
      window.fetch = fetch"""),
}


@pytest.mark.parametrize("unsettled", [False, True], ids=["settled", "unsettled"])
@pytest.mark.parametrize("delay", DELAYS)
def test_a_dodge_makes_its_message_however_late_the_dialog_opens(table, gm, delay, unsettled):
    orc = table.add_token("orc")
    gm.dodge(orc)
    gm.select()
    gm.select(orc)
    gm.js(DELAYS[delay])
    with table.unsettled() if unsettled else nullcontext():
        # As a button of Sunder's does it. A click on a sheet sets off other work, which hides the fault.
        gm.roll_otf(None, "Dodge")
    assert (len(table.world.documents["ChatMessage"]), gm.look(".dialog")) == (2, [])
