import { schedule, type Sound, wakeAudio } from "../../../engine/audio";
import { at } from "../../../engine/lists";
import { settings } from "../../../engine/settings";

const stepMs = 60_000 / 112 / 4;
const lookAheadMs = 300;

/** A chord to a bar, as MIDI notes from the bass up. */
const chords = [
  [42, 57, 61, 66],
  [38, 57, 62, 66],
  [45, 57, 61, 64],
  [40, 56, 59, 64],
  [42, 57, 61, 66],
  [38, 57, 62, 66],
  [35, 59, 62, 66],
  [37, 56, 61, 65],
];
/** The tune: for each bar, its notes by the sixteenth on which they start. */
const tune: Record<number, number>[] = [
  { 0: 73, 6: 69, 10: 71, 12: 73 },
  { 0: 74, 6: 73, 12: 69 },
  { 0: 76, 6: 73, 10: 71, 12: 69 },
  { 0: 71, 10: 68 },
  { 0: 73, 6: 78, 10: 76, 12: 73 },
  { 0: 74, 6: 78, 12: 81 },
  { 0: 78, 6: 74, 12: 71 },
  { 0: 77, 8: 73 },
];

const hertzOf = (note: number): number => 440 * 2 ** ((note - 69) / 12);

function soundsAt(step: number, isTense: boolean): Sound[] {
  const [bar, beat] = [Math.floor(step / 16), step % 16];
  const chord = at(chords, bar % chords.length);
  // The tune rests every other time round.
  const lead = isTense || bar % 16 >= 8 ? at(tune, bar % tune.length)[beat] : undefined;
  const sounds: Sound[] = [
    {
      wave: "triangle",
      hertz: hertzOf(at(chord, 1 + (beat % 3)) + (beat % 8 > 3 ? 12 : 0)),
      durationMs: 200,
      volume: 0.09,
    },
  ];
  if (beat % 2 === 0)
    sounds.push({
      wave: "sawtooth",
      hertz: hertzOf(at(chord, 0) + (beat % 4 ? 12 : 0)),
      lowPassHertz: 520,
      durationMs: 300,
      volume: 0.3,
    });
  if (beat % 4 === 0) sounds.push({ wave: "sine", hertz: 140, toHertz: 42, durationMs: 190, volume: 0.5 });
  if (beat % 8 === 4) sounds.push({ wave: "noise", hertz: 1900, durationMs: 220, volume: 0.3 });
  if (isTense && bar % 2 === 1 && beat >= 12)
    sounds.push({ wave: "noise", hertz: 1200 + beat * 90, durationMs: 110, volume: 0.24 });
  if (isTense ? beat % 4 !== 0 : beat % 4 === 2)
    sounds.push({ wave: "noise", hertz: 9000, durationMs: 50, volume: 0.12 });
  if (lead)
    sounds.push({
      wave: "sawtooth",
      hertz: hertzOf(lead),
      lowPassHertz: 2100,
      durationMs: 900,
      volume: 0.13,
    });
  return sounds;
}

/** Loops the track until the returned function is called. */
export function startMusic(isTense: () => boolean): () => void {
  let step = 0;
  let nextSeconds = 0;
  const timer = setInterval(() => {
    if (settings.value.musicVolume === 0) return;
    const { currentTime } = wakeAudio().context;
    for (
      nextSeconds = Math.max(nextSeconds, currentTime);
      nextSeconds < currentTime + lookAheadMs / 1000;
      nextSeconds += stepMs / 1000
    ) {
      for (const sound of soundsAt(step++, isTense())) schedule({ ...sound, music: true }, nextSeconds);
    }
  }, lookAheadMs / 3);
  return () => clearInterval(timer);
}
