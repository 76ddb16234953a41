import { prefersReducedMotion } from 'svelte/motion';

/** In jumps a second. */
export const SPEEDS = [1, 2, 4, 10, 30, 100, 1000, 10_000, 100_000];
const LONGEST_SECONDS = 60;

/** A position along a route, in jumps. It is fractional while the king is in the air. */
export class Replay {
  position = $state(0);
  playing = $state(false);
  speed = $state(1);
  readonly step = $derived(Math.floor(this.position));
  /** Where to draw the king. */
  readonly shownAt = $derived(prefersReducedMotion.current ? this.step : this.position);
  private frame = 0;

  constructor(readonly length: number) {
    this.speed =
      SPEEDS.slice(1).find((speed) => length / speed <= LONGEST_SECONDS) ?? SPEEDS[SPEEDS.length - 1];
  }

  seek(step: number): void {
    this.pause();
    this.position = Math.max(0, Math.min(this.length, step));
  }

  setSpeed(speed: number): void {
    this.speed = speed;
  }

  toggle(): void {
    if (this.playing) this.seek(this.step);
    else this.play();
  }

  play(): void {
    if (this.position >= this.length) this.position = 0;
    this.playing = true;
    let last = performance.now();
    const advance = (now: number): void => {
      this.position = Math.min(this.length, this.position + (Math.max(0, now - last) * this.speed) / 1000);
      last = now;
      this.playing = this.position < this.length;
      if (this.playing) this.frame = requestAnimationFrame(advance);
    };
    this.frame = requestAnimationFrame(advance);
  }

  pause(): void {
    cancelAnimationFrame(this.frame);
    this.playing = false;
  }
}
