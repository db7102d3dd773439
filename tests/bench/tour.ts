import times from "../../assets/tour/times.json";
import { tourCourses, withoutDaringWay, withoutToy } from "../../build/tour/courses";
import { handRuns, hands } from "../../build/tour/hand";
import { bestHare } from "../../build/tour/search";
import { sum } from "../../renderer/engine/rules/lists";
import { timeOf } from "../../renderer/games/roll/rules/game";

// `npm run bench:tour -- [hands | hare] [t2 t3-01 …]`

const words = process.argv.slice(2);
const courses = tourCourses(words.filter((word) => /^t\d/.test(word)));
const tries = 40;
const mean = (numbers) => +(sum(numbers) / numbers.length).toFixed(2);
const misses = [];

function expectOf({ id }, isMet, miss) {
  if (!isMet) misses.push(`${id}: ${miss}`);
}

function handRow(course) {
  const { id, name, board, safe, daring } = course;
  const { hare, gold, silver } = times[id];
  const [steady, shaky, wild, hurried, bold] = [
    [safe, hands.steady],
    [safe, hands.shaky],
    [safe, hands.wild],
    [safe, hands.keen],
    [daring, hands.keen],
  ].map(([lines, hand]) => {
    const runs = handRuns(board, lines, hand, tries);
    const finishes = runs.filter(({ isFinished }) => isFinished).map(timeOf);
    return {
      share: (100 * finishes.length) / tries,
      seconds: mean(finishes.map((time) => time / 100)),
      falls: mean(runs.map(({ falls }) => falls)),
      golds: (100 * finishes.filter((time) => time <= gold).length) / tries,
    };
  });
  const [least, most] = id.endsWith("06") ? [60, 120] : [20, 60];
  expectOf(course, steady.share === 100, "the steady hand does not always finish");
  expectOf(course, steady.seconds >= least && steady.seconds <= most, "too short or too long");
  expectOf(course, steady.golds + hurried.golds === 0, "gold by the safe way");
  expectOf(course, bold.golds > 0, "no gold by the daring way");
  expectOf(course, shaky.share >= 95 || !id.startsWith("t1"), "too hard for the shaky hand");
  return {
    course: `${id} ${name}`,
    hare: hare / 100,
    gold: gold / 100,
    silver: silver / 100,
    "steady s": steady.seconds,
    "steady falls": steady.falls,
    "shaky %": shaky.share,
    "shaky s": shaky.seconds,
    "shaky falls": shaky.falls,
    "wild falls": wild.falls,
    "daring gold %": bold.golds,
    "daring falls": bold.falls,
  };
}

/** As ratios to the Hare's stored time. Infinity where it finds no way. */
function hareRow(course) {
  const [toyless, safe] = [
    [withoutToy(course), course.daring],
    [withoutDaringWay(course), course.safe],
  ].map(([board, lines]) => (bestHare(board, lines)?.time ?? Infinity) / times[course.id].hare);
  expectOf(course, Math.abs(toyless - 1) >= 0.1, "its toy does not matter");
  expectOf(course, safe < Infinity && 1 / safe <= 0.9, "its daring way does not save a tenth");
  return {
    course: course.id,
    toy: course.toy,
    "without it": +toyless.toFixed(2),
    "safe way": +safe.toFixed(2),
  };
}

if (!words.includes("hare")) {
  const rows = courses.map(handRow);
  const columns = Object.keys(rows[0]).slice(1);
  console.table(rows);
  console.table(
    [...new Set(courses.map(({ id }) => id.slice(0, 2)))].map((place) => {
      const own = rows.filter(({ course }) => course.startsWith(place));
      return {
        place,
        ...Object.fromEntries(columns.map((name) => [name, mean(own.map((row) => row[name]))])),
      };
    }),
  );
}
if (!words.includes("hands")) console.table(courses.map(hareRow));
for (const miss of misses) console.error(miss);
process.exitCode = Number(misses.length > 0);
