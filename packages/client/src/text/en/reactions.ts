export default {
  title: "Reactions",
  names: { love: "Love it", laugh: "Ha ha", wow: "Wow", oops: "Oops" },
};
