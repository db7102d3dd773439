import { range } from "../../renderer/engine/rules/lists";
import { copiedRows } from "../support/editor";
import { button, centreOf, drag, expect, status, test } from "../support/page";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function openEditor(page) {
  await page.goto("/#/maze/editor");
  await expect(status(page)).toContainText("Unsolvable");
  await expect(page.locator(".stage canvas")).toBeVisible();
  return centreOf(page.locator(".stage"));
}

/** Paints a stroke of mud 240 px long, and tells where it landed. A closer camera makes it fewer cells. */
async function mudStroke(page, { x, y }) {
  await button(page, "Mud").click();
  await drag(
    page,
    [-120, 120].map((offset) => ({ x: x + offset, y: y + 10 })),
  );
  const row = (await copiedRows(page)).find((each) => each.includes("M"));
  await button(page, "Undo").click();
  return { column: row.indexOf("M"), cells: row.match(/M/g).length };
}

test("two fingers zoom and move the board, and paint nothing", async ({ page }) => {
  const centre = await openEditor(page);
  const before = await mudStroke(page, centre);
  const devtools = await page.context().newCDPSession(page);
  const moveFingers = async (...places) => {
    for (const [index, offsets] of places.entries()) {
      await devtools.send("Input.dispatchTouchEvent", {
        type: index ? "touchMove" : "touchStart",
        touchPoints: offsets.map((offset, id) => ({ x: centre.x + offset, y: centre.y, id })),
      });
    }
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };

  await moveFingers([-50, 50], [-90, 90], [-130, 130]);
  await expect(button(page, "Undo")).toBeDisabled();
  const zoomed = await mudStroke(page, centre);
  expect(zoomed.cells).toBeLessThan(before.cells - 1);
  await moveFingers(...range(16).map((step) => [0, 250].map((offset) => offset - step * 20)));
  expect((await mudStroke(page, centre)).column).toBeGreaterThan(zoomed.column + 1);
});

test("buttons zoom and resize the board, and the Move tool drags it", async ({ page }) => {
  const centre = await openEditor(page);
  const before = await mudStroke(page, centre);
  for (const name of ["Zoom in", "Zoom in"]) await button(page, name).click();
  const zoomed = await mudStroke(page, centre);
  expect(zoomed.cells).toBeLessThan(before.cells - 1);
  await button(page, "Move").click();
  await drag(
    page,
    [0, 150, 300].map((offset) => ({ ...centre, x: centre.x + offset })),
  );
  expect((await mudStroke(page, centre)).column).toBeLessThan(zoomed.column - 1);
  for (const name of ["Zoom out", "Zoom out"]) await button(page, name).click();
  expect(await mudStroke(page, centre)).toEqual(before);

  for (const name of ["More columns", "More rows", "More rows", "Fewer rows"])
    await button(page, name).click();
  const rows = await copiedRows(page);
  expect([rows[0].length, rows.length]).toEqual([18, 13]);
});
