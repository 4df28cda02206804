// jstat ships no types; these are the parts in use.
declare module "jstat" {
  const jStat: {
    normal: { cdf(x: number, mean: number, deviation: number): number };
    studentt: { cdf(x: number, freedom: number): number; inv(p: number, freedom: number): number };
  };
  export default jStat;
}
