/** How many random cases to try: some while working, and all of them in `.ci/run`. */
export const sampleSize = (some, all) => (process.env.CI ? all : some);
