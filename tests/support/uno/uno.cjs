// An Arduino UNO with its serial port on a loopback socket. `tests/support/emulator.py` runs it.
// Usage: node uno.cjs PACE SKETCH.hex|- [BOOTLOADER.hex]. Requests and events are lines of JSON.
const avr = require("avr8js");
const fs = require("node:fs");
const net = require("node:net");
const readline = require("node:readline");

const HZ = 16e6;
const SLICE_CYCLES = HZ / 1000;
const STEADY_CYCLES = HZ / 200; // longer than two periods of the slowest PWM, 490 Hz
const [SLEEP, SPM] = [0x9588, 0x95e8];
const [MCUSR, SPMCSR, BOOT_ADDRESS] = [0x54, 0x57, 0x7c00];

const [pace, sketch, bootloader] = process.argv.slice(2);
const flash = new Uint16Array(0x4000).fill(0xffff);
const pins = Array.from({ length: 20 }, () => ({ level: 0, duty: 0, edge: 0, rise: 0 }));
const drivenInputs = new Map();
let cpu, ports, uart, client, linkCut, restartsOnOpen = true;
let toBoard = [], toHost = [], script = [], receivedCycle = 0;

const emit = (event) => fs.writeSync(1, JSON.stringify(event) + "\n");
const portOf = (pin) => (pin < 8 ? [ports[0], pin] : pin < 14 ? [ports[1], pin - 8] : [ports[2], pin - 14]);

function loadHex(path) {
  const bytes = new Uint8Array(flash.buffer);
  for (const line of fs.readFileSync(path, "ascii").split(/\s+/)) {
    const record = Buffer.from(line.slice(1), "hex");
    if (record[3] === 0) bytes.set(record.subarray(4, -1), record.readUInt16BE(1));
  }
}

function reset() {
  const cycles = cpu?.cycles ?? 0;
  cpu = new avr.CPU(flash, 2048);
  cpu.cycles = cycles;
  ports = [avr.portDConfig, avr.portBConfig, avr.portCConfig].map((c) => new avr.AVRIOPort(cpu, c));
  for (const c of [avr.timer0Config, avr.timer1Config, avr.timer2Config]) new avr.AVRTimer(cpu, c);
  new avr.AVRADC(cpu, avr.adcConfig);
  new avr.AVRWatchdog(cpu, avr.watchdogConfig, new avr.AVRClock(cpu, HZ));
  uart = new avr.AVRUSART(cpu, avr.usart0Config, HZ);
  uart.onByteTransmit = (byte) => toHost.push(byte);
  uart.onRxComplete = () => (receivedCycle = cpu.cycles);
  for (const port of ports) port.addListener(readPins);
  toBoard = [];
  readPins();
  if (bootloader) [cpu.pc, cpu.data[MCUSR]] = [BOOT_ADDRESS / 2, 0x02]; // as the reset line does
}

// Duty is measured from the edges, as an oscilloscope would, and never read from a register.
function readPins() {
  pins.forEach((pin, number) => {
    const [port, bit] = portOf(number);
    const state = port.pinState(bit);
    if (state >= avr.PinState.Input && state !== pin.state) {
      port.setPin(bit, drivenInputs.get(number) ?? state === avr.PinState.InputPullUp);
    }
    pin.state = state;
    const level = Number(state === avr.PinState.High);
    if (level === pin.level) return;
    if (level) {
      const period = cpu.cycles - pin.rise;
      const duty = period < STEADY_CYCLES ? (pin.edge - pin.rise) / period : NaN;
      if (Math.abs(duty - pin.lastDuty) < 0.002) reportDuty(number, duty, pin.rise);
      [pin.lastDuty, pin.rise] = [duty, cpu.cycles];
    }
    [pin.level, pin.edge] = [level, cpu.cycles];
  });
}

function reportDuty(number, duty, cycle) {
  if (Math.abs(duty - pins[number].duty) < 0.003) return;
  pins[number].duty = duty;
  const wall_s = Number(process.hrtime.bigint()) / 1e9;
  emit({ pin: number, duty, time_s: cycle / HZ, silence_s: (cycle - receivedCycle) / HZ, wall_s });
}

function storeProgramWord() {
  if (cpu.data[SPMCSR] === 0x01) flash[cpu.data16[15] >> 1] = cpu.data16[0]; // r1:r0 to address Z
  cpu.data[SPMCSR] = 0;
}

function runSlice() {
  const end = cpu.cycles + SLICE_CYCLES;
  while (cpu.cycles < end) {
    while (script.length && script[0].cycle <= cpu.cycles) driveInput(script.shift());
    if (toBoard.length && uart.writeByte(toBoard[0])) toBoard.shift();
    runUntil(Math.min(end, cpu.cycles + 400, script[0]?.cycle ?? end));
  }
  pins.forEach((pin, number) => {
    if (cpu.cycles - pin.edge > STEADY_CYCLES) reportDuty(number, pin.level, pin.edge);
  });
  if (toHost.length && !linkCut) client?.write(Buffer.from(toHost));
  toHost = [];
}

function runUntil(cycle) {
  while (cpu.cycles < cycle) {
    const opcode = flash[cpu.pc];
    if (opcode === SLEEP && cpu.nextInterrupt < 0) {
      // Skipping ahead while the chip sleeps is what lets the emulator keep up with real time.
      cpu.cycles = Math.max(cpu.cycles, Math.min(cycle, cpu.nextClockEvent?.cycles ?? cycle));
      const address = cpu.pc++;
      cpu.tick();
      if (cpu.pc === address + 1) cpu.pc = address;
      continue;
    }
    if (opcode === SPM) storeProgramWord();
    avr.avrInstruction(cpu);
    cpu.tick();
  }
}

function driveInput({ pin, level }) {
  const [port, bit] = portOf(pin);
  drivenInputs.set(pin, Boolean(level));
  port.setPin(bit, Boolean(level));
}

// The board never runs ahead of the wall clock. On a busy machine it falls behind, and stays so.
let dueMs = 0;
function run() {
  dueMs = Math.max(dueMs, performance.now() - 5 / pace);
  for (const nowMs = performance.now(); dueMs < nowMs; dueMs += 1 / pace) runSlice();
  setTimeout(run, 1);
}

const requests = {
  time() {},
  reset,
  boot({ duration_s }) {
    restartsOnOpen = false;
    for (let ms = 0; ms < duration_s * 1000; ms++) runSlice();
  },
  cut_link: () => (linkCut = true),
  inputs({ changes }) {
    const cycle = (after_s) => cpu.cycles + Math.round(after_s * HZ);
    script.push(...changes.map(([after_s, pin, level]) => ({ cycle: cycle(after_s), pin, level })));
    script.sort((a, b) => a.cycle - b.cycle);
  },
};

if (sketch !== "-") loadHex(sketch);
if (bootloader) loadHex(bootloader);
reset();
const server = net.createServer({ noDelay: true }, (socket) => {
  client = socket;
  socket.on("data", (bytes) => linkCut || toBoard.push(...bytes)).on("error", () => {});
  if (restartsOnOpen) reset(); // as a real UNO does
});
server.once("connection", run);
server.listen(0, "127.0.0.1", () => emit({ port: server.address().port }));
readline
  .createInterface({ input: process.stdin })
  .on("line", (line) => {
    const request = JSON.parse(line);
    requests[request.do](request);
    emit({ time_s: cpu.cycles / HZ });
  })
  .on("close", () => process.exit());
