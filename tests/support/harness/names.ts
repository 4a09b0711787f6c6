/** One for each seat. */
export const NAMES = "Ada Bo Cleo Dev Eli Fay Gus Hana Ivo Jun Kit Lou Mina Noor Otto Pia".split(" ");
