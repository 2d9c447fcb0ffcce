// Numbers as an operator reads them.

const LONGEST_MODEL_M = 100;

const quantity = (unit, perSi) => ({
  unit,
  perSi,
  number: (value) => (value === null ? "–" : String(Math.round(value * perSi))),
  text(value) {
    return value === null ? "–" : `${this.number(value)} ${unit}`;
  },
});

const MODEL = { length: quantity("cm", 100), speed: quantity("cm/s", 100) };
const FULL_SIZE = { length: quantity("m", 1), speed: quantity("km/h", 3.6) };

export const unitsFor = ({ tracks }) => (tracks[0].to_m < LONGEST_MODEL_M ? MODEL : FULL_SIZE);

export function clock(time_s) {
  const whole_s = Math.max(0, Math.floor(time_s));
  const [minutes, seconds] = [Math.floor(whole_s / 60) % 60, whole_s % 60];
  const twoDigits = (number) => String(number).padStart(2, "0");
  return `${Math.floor(whole_s / 3600)}:${twoDigits(minutes)}:${twoDigits(seconds)}`;
}

export const span = (age_s) =>
  age_s < 120 ? `${Math.floor(age_s)} s` : `${Math.floor(age_s / 60)} min`;

export const silence = (age_s) => (age_s === null ? "never heard" : `silent for ${span(age_s)}`);
