// lineside's wayside sketch: one detection point on an UNO, stamping each edge as it happens.
//
// Pins 2 to 7 take wheel sensors and beams, in the order of the line file. They are pulled up,
// so that a broken wire reads as "sees something". Pins 9 and 8 are an HC-SR04's trigger and echo.
//
// Each line is `sequence,microseconds,levels,millimetres*CRC`. An edge that finds the queue full
// still uses up its sequence number, so the host learns of the loss.

#include <Arduino.h>
#include <avr/sleep.h>
#include <util/atomic.h>
#include <util/crc16.h>

const byte FIRST_INPUT = 2, INPUTS = 6, ECHO = 8, TRIGGER = 9;
const unsigned long HEARTBEAT_MS = 100;
const unsigned long PING_MS = 60;             // the last ping's echoes have died away
const unsigned long LONGEST_ECHO_US = 23000;  // 4 m, the ranger's reach
const int RANGE_NOISE_MM = 10;
const uint16_t NO_ECHO = 0xFFFF;
const byte QUEUE = 128;  // a bogie at 450 km/h, with bounce, outruns the serial port

struct Report {
  uint16_t sequence;
  uint32_t microseconds;
  byte levels;
  uint16_t millimetres;
};

Report queue[QUEUE];
volatile byte head, tail;
uint16_t sequence, millimetres = NO_ECHO;
volatile uint32_t echoStartUs, echoUs;
unsigned long sentMs, pingedMs;

// Call with interrupts off, so that sequence and time rise together.
void report() {
  Report next = {sequence++, 0, byte(PIND >> FIRST_INPUT), millimetres};
  next.microseconds = micros();
  if (byte(head - tail) < QUEUE) queue[head++ % QUEUE] = next;
}

ISR(PCINT2_vect) { report(); }

ISR(PCINT0_vect) {
  if (PINB & _BV(PINB0)) {
    echoStartUs = micros();
  } else {
    echoUs = micros() - echoStartUs;
  }
}

void setRange(uint16_t measured) {
  if (labs(long(measured) - long(millimetres)) < RANGE_NOISE_MM) return;
  ATOMIC_BLOCK(ATOMIC_RESTORESTATE) {
    millimetres = measured;
    report();
  }
}

void tendRanger() {
  static bool answered;
  uint32_t lengthUs;
  ATOMIC_BLOCK(ATOMIC_RESTORESTATE) {
    lengthUs = echoUs;
    echoUs = 0;
  }
  if (lengthUs) {
    answered = true;
    setRange(lengthUs > LONGEST_ECHO_US ? NO_ECHO : lengthUs * 343 / 2000);  // there and back
  }
  if (millis() - pingedMs < PING_MS) return;
  if (!answered) setRange(NO_ECHO);
  answered = false;
  pingedMs = millis();
  digitalWrite(TRIGGER, HIGH);
  delayMicroseconds(10);
  digitalWrite(TRIGGER, LOW);
}

void send(const Report &next) {
  char line[32];
  int length = sprintf(line, "%u,%lu,%u,", next.sequence, next.microseconds, next.levels);
  if (next.millimetres != NO_ECHO) length += sprintf(line + length, "%u", next.millimetres);
  uint16_t crc = 0;
  for (int i = 0; i < length; i++) crc = _crc_xmodem_update(crc, line[i]);
  Serial.print(line);
  Serial.print('*');
  Serial.print(crc, HEX);
  Serial.print('\n');
  sentMs = millis();
}

void setup() {
  Serial.begin(115200);
  for (byte pin = FIRST_INPUT; pin < FIRST_INPUT + INPUTS; pin++) pinMode(pin, INPUT_PULLUP);
  pinMode(TRIGGER, OUTPUT);
  PCMSK2 = byte(((1 << INPUTS) - 1) << FIRST_INPUT);
  PCMSK0 = _BV(PCINT0);
  PCICR = _BV(PCIE2) | _BV(PCIE0);
}

void loop() {
  tendRanger();
  if (head != tail) {
    Report next;
    ATOMIC_BLOCK(ATOMIC_RESTORESTATE) { next = queue[tail++ % QUEUE]; }
    send(next);
  } else if (millis() - sentMs >= HEARTBEAT_MS) {
    ATOMIC_BLOCK(ATOMIC_RESTORESTATE) { report(); }
  } else {
    sleep_mode();  // until the next edge, or the timer's next millisecond
  }
}
