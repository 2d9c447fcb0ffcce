// lineside's motor sketch: the output half of Firmata, behind a watchdog.
//
// Outputs can be raised only while the board is armed. It starts disarmed. If it is not fed for
// WATCHDOG_MS it lowers every output and disarms, and nothing but ARM undoes that.

#include <Arduino.h>
#include <avr/sleep.h>

// Three frames of the slowest camera that can confirm a sign.
const unsigned long WATCHDOG_MS = 300;
const char NAME[] = "lineside-motor";
const byte PROTOCOL[] = {2, 5};
const byte RELEASE[] = {1, 0};
const byte FIRST_PIN = 2;  // 0 and 1 carry the serial link

enum : byte {
  DIGITAL_PORT = 0x90,
  ANALOG_PIN = 0xE0,
  START_SYSEX = 0xF0,
  SET_PIN_MODE = 0xF4,
  SET_DIGITAL_PIN = 0xF5,
  END_SYSEX = 0xF7,
  REPORT_VERSION = 0xF9,
  SYSTEM_RESET = 0xFF,
};
// Firmata leaves the sysex commands below 0x10 to its users.
enum : byte { ARM = 0x01, FEED = 0x02, STATUS = 0x03, REPORT_FIRMWARE = 0x79 };
enum : byte { UNUSED = 0, MODE_OUTPUT = 1, MODE_PWM = 3 };

byte modes[NUM_DIGITAL_PINS];
bool armed = false;
unsigned long fedMs = 0;

byte command = 0;
byte data[2];
byte received = 0;

void lowerPins(byte mode) {
  for (byte pin = FIRST_PIN; pin < NUM_DIGITAL_PINS; pin++) {
    if (modes[pin] == mode) digitalWrite(pin, LOW);  // this also ends PWM
  }
}

void disarm() {
  armed = false;
  lowerPins(MODE_PWM);
  lowerPins(MODE_OUTPUT);
}

bool mayWrite(byte pin, byte mode) { return armed && pin < NUM_DIGITAL_PINS && modes[pin] == mode; }

void setMode(byte pin, byte mode) {
  if (pin < FIRST_PIN || pin >= NUM_DIGITAL_PINS) return;
  const bool output = mode == MODE_OUTPUT || (mode == MODE_PWM && digitalPinHasPWM(pin));
  digitalWrite(pin, LOW);
  pinMode(pin, output ? OUTPUT : INPUT);
  modes[pin] = output ? mode : UNUSED;
}

void writePort(byte port, unsigned int levels) {
  for (byte bit = 0; bit < 8; bit++) {
    const byte pin = port * 8 + bit;
    if (mayWrite(pin, MODE_OUTPUT)) digitalWrite(pin, bitRead(levels, bit));
  }
}

void reportVersion() {
  Serial.write(REPORT_VERSION);
  Serial.write(PROTOCOL, sizeof PROTOCOL);
}

void reportFirmware() {
  Serial.write(START_SYSEX);
  Serial.write(REPORT_FIRMWARE);
  Serial.write(RELEASE, sizeof RELEASE);
  for (const char *letter = NAME; *letter; letter++) {
    Serial.write(*letter);
    Serial.write(byte(0));
  }
  Serial.write(END_SYSEX);
}

void reportStatus() {
  const byte message[] = {START_SYSEX, STATUS, armed, END_SYSEX};
  Serial.write(message, sizeof message);
}

void obeySysex(byte request) {
  if (request == REPORT_FIRMWARE) reportFirmware();
  if (request != ARM && request != FEED) return;
  if (request == ARM) armed = true;
  fedMs = millis();
  reportStatus();
}

void obeyMessage() {
  const byte kind = command & 0xF0, channel = command & 0x0F;
  const unsigned int value = data[0] | data[1] << 7;
  if (command == SET_PIN_MODE) {
    setMode(data[0], data[1]);
  } else if (command == SET_DIGITAL_PIN && mayWrite(data[0], MODE_OUTPUT)) {
    digitalWrite(data[0], data[1]);
  } else if (kind == DIGITAL_PORT) {
    writePort(channel, value);
  } else if (kind == ANALOG_PIN && mayWrite(channel, MODE_PWM)) {
    if (value > 255) disarm();  // a damaged message must not become some other power
    else analogWrite(channel, value);
  }
}

// Command bytes have their top bit set, so a lost byte costs one message and no more.
void receive(byte next) {
  if (next & 0x80) {
    if (next == END_SYSEX && command == START_SYSEX && received == 1) obeySysex(data[0]);
    if (next == REPORT_VERSION) reportVersion();
    if (next == SYSTEM_RESET) disarm();
    command = next;
    received = 0;
  } else if (received < sizeof data) {
    data[received++] = next;
    if (received == sizeof data) obeyMessage();
  }
}

void setup() {
  Serial.begin(57600);
  reportVersion();
  reportFirmware();
}

void loop() {
  if (armed && millis() - fedMs >= WATCHDOG_MS) {
    disarm();
    reportStatus();
  }
  if (Serial.available()) receive(Serial.read());
  else sleep_mode();  // idle, with PWM running, until a byte or the next millisecond
}
