// Short, soft sounds. This file is loaded only once sound has been switched on.

/** Each sound's notes, in semitones above the C above middle C. @type {Record<string, number[]>} */
const TUNES = { move: [-5], turn: [-5, 2], win: [0, 4, 7, 12], end: [0, -3, -8] };
/** One note for each step of a move that comes in steps, in time with the picture. */
const RISING = [0, 4, 7, 12, 16, 19, 24];
const STEP_SECONDS = 0.7;
const NOTE_SECONDS = 0.12;
const WAKING_MILLIS = 300;

const audio = new AudioContext();

/** @param {number} semitones @param {number} delay In seconds. */
function note(semitones, delay) {
  const [tone, volume, start] = [audio.createOscillator(), audio.createGain(), audio.currentTime + delay];
  tone.frequency.value = 523.25 * 2 ** (semitones / 12);
  volume.gain.setValueAtTime(0, start);
  volume.gain.linearRampToValueAtTime(0.12, start + 0.01);
  volume.gain.exponentialRampToValueAtTime(0.001, start + 0.3);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(start + 0.3);
}

// WebKit starts the sound only during a tap, and a move is drawn after it.
for (const name of ["click", "touchend", "keydown"]) addEventListener(name, () => audio.resume(), { capture: true });

/** @param {string} name @param {number} [steps] */
export async function play(name, steps = 0) {
  await Promise.race([audio.resume(), new Promise((giveUp) => setTimeout(giveUp, WAKING_MILLIS))]);
  // A browser that allows no sound yet would save this one up, and play it with the next.
  if (audio.state !== "running") return;
  for (let step = 0; step < steps; step++) note(RISING[Math.min(step, RISING.length - 1)], 0.18 + step * STEP_SECONDS);
  if (steps && name === "move") return;
  TUNES[name].forEach((semitones, index) => note(semitones, steps * STEP_SECONDS + index * NOTE_SECONDS));
}
