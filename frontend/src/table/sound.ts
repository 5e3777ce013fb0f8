// Sounds are synthesised, so there is nothing to download.

let audio: AudioContext | undefined;

function envelope(context: AudioContext, at: number, level: number, seconds: number): GainNode {
  const node = new GainNode(context, { gain: 0 });
  node.gain.setValueAtTime(level, at).exponentialRampToValueAtTime(0.0001, at + seconds);
  node.connect(context.destination);
  return node;
}

/** The sound of `count` cards landing one after another. */
export function playTicks(count: number): void {
  audio ??= new AudioContext();
  const buffer = audio.createBuffer(1, audio.sampleRate / 10, audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  for (let index = 0; index < count; index++) {
    const at = audio.currentTime + index * 0.03;
    const noise = new AudioBufferSourceNode(audio, { buffer });
    const muffle = new BiquadFilterNode(audio, { type: "bandpass", frequency: 1500 });
    noise.connect(muffle).connect(envelope(audio, at, 0.2, 0.08));
    noise.start(at);
  }
}

export function playChime(): void {
  audio ??= new AudioContext();
  for (const [index, frequency] of [523, 659, 784, 1047].entries()) {
    const at = audio.currentTime + index * 0.12;
    const tone = new OscillatorNode(audio, { frequency });
    tone.connect(envelope(audio, at, 0.07, 1.1));
    tone.start(at);
    tone.stop(at + 1.1);
  }
}
