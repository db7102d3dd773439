import { readdirSync, readFileSync } from "node:fs";

/** Empty for a process that has ended meanwhile. */
function procFile(id, name) {
  try {
    return readFileSync(`/proc/${id}/${name}`, "utf8");
  } catch {
    return "";
  }
}

/** The proportional set size of a process, in which a shared page counts by its share. */
export const processMb = (id) => Number(/^Pss:\s+(\d+)/m.exec(procFile(id, "smaps_rollup"))?.[1] ?? 0) / 1024;

/** The memory of a process and all that descend from it. It asks the system, since a swamped browser stops answering. */
export function treeMb(rootId) {
  const all = readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name))
    .map((id) => ({ id, parentId: /^PPid:\s+(\d+)/m.exec(procFile(id, "status"))?.[1] }));
  const total = (id) =>
    all
      .filter(({ parentId }) => parentId === id)
      .reduce((sum, child) => sum + total(child.id), processMb(id));
  return total(String(rootId));
}
