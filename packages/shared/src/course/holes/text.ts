// The English of the built-in courses, apart from their shapes so that the page can load it to translate them.
// It is part of each course, so a change to it changes the course's id.

export const COURSE_TITLES = {
  eighteen: "Dawn to Dusk",
  meadow: "Meadow Nine",
  dusk: "Dusk Nine",
  quickThree: "Quick Three",
  shuffle: "Shuffle",
  randomNine: "Random Nine",
  alpine: "Snowy Peak Nine",
  workshop: "Toy Workshop Nine",
  canyon: "Desert Canyon Nine",
  station: "Space Station Nine",
  practice: "Practice green",
  warmUp: "Warm-up green",
};

export const HOLE_TEXT = {
  goldfish: {
    name: "Goldfish",
    hint: "A full putt stops just short. Swing a puck into the rolling ball to push it home.",
  },
  horseshoe: {
    name: "Horseshoe",
    hint: "Rails bounce the ball, and curved ones carry it round. Push it on down the far side.",
  },
  seashell: {
    name: "Seashell",
    hint: "Sand swallows a putt. Aim between the bunkers and let a puck bend it to the cup.",
  },
  key: { name: "Skeleton Key", hint: "One holds a puck on the plate while another putts through the gate." },
  clover: {
    name: "Lucky Clover",
    hint: "The hill throws the ball aside. Nudge it back, and the bowl does the rest.",
  },
  boomerang: {
    name: "Boomerang",
    hint: "There is water on the bend. Meet the ball at the corner and knock it round.",
  },
  butterfly: {
    name: "Butterfly",
    hint: "Time your putt. A blade that comes from behind sends the ball on its way.",
  },
  rabbit: {
    name: "Rabbit Warren",
    hint: "Each eye is a tunnel into an ear. Be ready with a puck where the ball comes up.",
  },
  boot: {
    name: "Wellington",
    hint: "One steers the cube into a slant. Another banks the putt off it and into the toe.",
  },
  snail: {
    name: "Racing Snail",
    hint: "The arrows whirl the ball round the shell. Save your touch, and knock it off the last rail.",
  },
  pinball: {
    name: "Pinball",
    hint: "Fire it up the lane. You are the flippers: steer it down between the bumpers.",
  },
  snowman: {
    name: "Snowman",
    hint: "Ice runs on and on, and so does every touch. Bank past the buttons and steer for the head.",
  },
  crescent: {
    name: "Many Moons",
    hint: "Moons circle planets that circle too. Wait for a gap, or use one as a bat.",
  },
  heart: {
    name: "Two Hearts",
    hint: "This plate takes two pucks, and stays down for a moment. Alone, go the long way round.",
  },
  bat: { name: "Night Patrol", hint: "Drones run straight, then circle. Learn their beat and slip through." },
  lightning: {
    name: "Lightning",
    hint: "No rails on the bolt. Your pucks are all that keeps the ball from falling.",
  },
  rocket: {
    name: "Countdown",
    hint: "Three, two, one: open each gate as the ball comes, and one putt flies to the nose.",
  },
  star: {
    name: "Shooting Star",
    hint: "Down the tail, off the cube, through the gate and into the crater. Everyone has a job.",
  },
  practice: { name: "Practice green", hint: "" },
  warmUp: { name: "Warm-up green", hint: "" },
};
