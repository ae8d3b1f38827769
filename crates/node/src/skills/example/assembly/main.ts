// The input arrives as JSON on standard input. What is written to standard output is the answer, byte for byte.
// Do not call this file index.ts: json-as takes that for its own, and nothing in it would run.

import { JSON } from "json-as";

@json
class Input {
  text: string | null = null;
}

@json
class Answer {
  words: i32 = 0;
  longest: string = "";
}

function count(text: string): Answer {
  const answer: Answer = new Answer();
  let start: i32 = 0;
  for (let end: i32 = 0; end <= text.length; end++) {
    if (end < text.length && text.charCodeAt(end) > 32) continue;
    if (end > start) answer.words++;
    if (end - start > answer.longest.length) answer.longest = text.substring(start, end);
    start = end + 1;
  }
  return answer;
}

function readInput(): string {
  let buffer: ArrayBuffer = new ArrayBuffer(65536);
  let length: i32 = 0;
  while (true) {
    const read: i32 = process.stdin.read(buffer, length);
    if (read == 0) return String.UTF8.decode(buffer.slice(0, length));
    length += read;
    if (length == buffer.byteLength) {
      const larger: Uint8Array = new Uint8Array(2 * length);
      larger.set(Uint8Array.wrap(buffer));
      buffer = larger.buffer;
    }
  }
}

const input: string = readInput();
const text: string | null = input.startsWith("{") ? JSON.parse<Input>(input).text : null;
if (text === null) {
  // A skill declines an input by failing. Whoever ran it is shown standard error, which `console` does not write to.
  process.stderr.write('expected an input such as {"text": "some words"}');
  process.exit(1);
} else {
  process.stdout.write(JSON.stringify<Answer>(count(text!)));
}
