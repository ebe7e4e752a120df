"""A player's hands on the page, and what her eyes would find wrong with it."""

import re

from playwright.sync_api import expect

PHONE = {"width": 360, "height": 700, "has_touch": True}

# Text that is cut off, or lies over other text. A line box is taller than its letters.
_TEXT_FAULTS = """(selector) => {
  const root = document.querySelector(selector), lines = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    const parent = node.parentElement, range = new Range();
    const unseen = parent.closest(".unseen, .added h2") || !parent.checkVisibility({ visibilityProperty: true });
    if (unseen || !node.data.trim()) continue;
    range.selectNode(node);
    const size = parseFloat(getComputedStyle(parent).fontSize);
    for (const { left, right, top, bottom } of range.getClientRects()) {
      const trim = (bottom - top) / 5;
      lines.push({ node, text: node.data, size, left, right, top: top + trim, bottom: bottom - trim });
    }
  }
  const meet = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom && b.top < a.bottom;
  return {
    overprinted: lines.filter((a) => lines.some((b) => a.node !== b.node && meet(a, b))).map((a) => a.text),
    off_screen: lines.filter((a) => a.left < 0 || a.top < 0 || a.right > innerWidth || a.bottom > innerHeight).map((a) => a.text),
    smallest: Math.min(...lines.map((a) => a.size)),
    too_wide: lines.filter((a) => a.left < 0 || a.right > innerWidth).map((a) => a.text),
  };
}"""


def text_in(tab, selector):
    return tab.evaluate(_TEXT_FAULTS, selector)


def button(tab, name):
    return tab.get_by_role("button", name=name)


def sit(tab, name):
    button(tab, re.compile(f"Sit here.*{name}")).click()
    expect(tab.locator(".seated")).to_be_visible()
    return tab


def make(tab, move, *picks, **written):
    """Presses a move's button and fills in its form, a pick to each group of options."""
    button(tab, move).click()
    form = tab.get_by_role("dialog")
    for number, pick in enumerate(picks):
        form.get_by_role("group").nth(number).get_by_label(pick).check()
    for name, text in written.items():
        form.locator(f"[name={name}]").fill(text)
    with tab.expect_response("**/press"):
        form.locator("button.primary").click()


def type_in(tab, *lines):
    """Each waits until the page has drawn its reply."""
    for line in lines:
        before = tab.locator("#captions p").count()
        tab.locator("#words").fill(line)
        tab.locator("#words").press("Enter")
        expect(tab.locator("#captions p")).not_to_have_count(before)


def latest_reply(tab):
    """Wherever a player would read it: at the foot of the screen, or else in the conversation."""
    return tab.locator("#captions .narrator, #reply-words p").last


def place(tab, name):
    return tab.locator(".place", has=tab.get_by_role("heading", name=name))
