// Plain old JavaScript, so that any Node gets as far as the message.
const [major, minor] = process.versions.node.split(".").map(Number);
if (major < 22 || (major === 22 && minor < 13)) {
  console.error(`Oneball needs Node.js 22.13 or later, and this is ${process.versions.node}.`);
  process.exit(1);
}
