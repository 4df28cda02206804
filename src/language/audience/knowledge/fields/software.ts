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
user experience, ux
quality assurance, qa, tester
front end, frontend
back end, backend
full stack, fullstack
system administrator, sysadmin
visual studio code, vs code, vscode
typescript, ts
golang, go language
large language model, llm
generative ai, genai, gen ai
continuous integration, ci
virtual reality, vr
virtual private network, vpn
two factor authentication, 2 fa, multi factor authentication, mfa
`,
  kinds: `
cloud, cloud provider, public cloud: aws, azure, gcp
linux: ubuntu, debian, fedora, red hat, centos, arch
relational database, sql database: postgresql, mysql, sqlite, sql server, mariadb, oracle
nosql: mongodb, redis, cassandra, dynamodb, couchdb
`,
  namings: `
developer, programmer, coder, dev: use
`,
};
