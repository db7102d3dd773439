/** Fills local storage as a released version did, from an address of the arcade that runs none of it. */
export async function leaveReleasedSaves(page, items) {
  await page.route("/blank", (route) =>
    route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="/16x16.png">' }),
  );
  await page.goto("/blank");
  await page.evaluate((all) => all.forEach(([key, text]) => localStorage.setItem(key, text)), [...items]);
}

/** All that the browser's database holds, by key. */
export const storedSaves = (page) =>
  page.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open("tiltcade"));
    const saves = database.transaction("saves").objectStore("saves");
    const [keys, texts] = await Promise.all([result(saves.getAllKeys()), result(saves.getAll())]);
    database.close();
    return Object.fromEntries(keys.map((key, index) => [key, texts[index]]));
  });

/** Replaces a save in the browser's database, for the next page that loads. */
export const storeSave = (page, name, save) =>
  page.evaluate(
    async ([key, text]) => {
      const opening = indexedDB.open("tiltcade");
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const transaction = opening.result.transaction("saves", "readwrite");
      for (const copy of ["main", "backup"]) transaction.objectStore("saves").put(text, `${key}/${copy}`);
      await new Promise((resolve) => (transaction.oncomplete = resolve));
    },
    [`tiltcade/${name}`, JSON.stringify(save)],
  );
