/** Games a second, after a quarter as long again to warm up. */
export function rateOf(play: () => void, seconds: number): number {
  const playFor = (milliseconds: number): number => {
    const start = performance.now();
    let games = 0;
    for (; performance.now() - start < milliseconds; games++) play();
    return (games * 1000) / (performance.now() - start);
  };
  playFor(seconds * 250);
  return playFor(seconds * 1000);
}
