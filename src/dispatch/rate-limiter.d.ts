// The package's index loads a limiter for every database, which takes about 8 MB more. Its single files have no types.
declare module 'rate-limiter-flexible/lib/RateLimiterMemory.js' {
  export { RateLimiterMemory as default } from 'rate-limiter-flexible';
}
