/** What the worker lends a job, which cannot read files itself. */
export interface JobContext {
  /** A script that the build prepared for exports. */
  readKit(name: string): string;
}
