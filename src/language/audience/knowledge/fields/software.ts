import type { Field } from "../field.js";

/** Software and data work. */
export const SOFTWARE: Field = {
  equivalents: `
data, dataset
terabyte, tb, tbs
gigabyte, gb, gbs
megabyte, mb, mbs
petabyte, pb, pbs
artificial intelligence, ai
machine learning, ml
aws, amazon web services
gcp, google cloud, google cloud platform
kubernetes, k8s
mac, macos, os x, osx
javascript, js
postgresql, postgres
open source, oss, foss
documentation, docs
high performance computing, hpc, supercomputer
contribute, contributor, contribution
beginner, novice, newbie, newcomer, new user
expert, advanced, proficient
version control, source control
editor, ide
operating system, os
database, db
upgrade, update
install, set up, setup
deploy, deployment
bug, defect
speed, performance
notebook, jupyter
command line, terminal, cli, shell
container, docker
on premises, on prem, self hosted
self taught, taught myself, on my own
`,
  kinds: `
cloud, cloud provider, public cloud: aws, azure, gcp
linux: ubuntu, debian, fedora, red hat, centos, arch
`,
  namings: `
developer, programmer, coder, dev: use
`,
};
