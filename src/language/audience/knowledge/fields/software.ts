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
notebook, computational notebook
command line, terminal, cli, shell
container, containerisation, containerised
on premises, on prem, self hosted, on premise, own servers
self taught, taught myself, on my own, self study, self teaching
typescript, ts
golang, go language
node js, nodejs, node
react, reactjs, react js
vue, vuejs, vue js
c#, c sharp, csharp
c++, cpp
dotnet, dot net
visual studio code, vs code, vscode
sql server, mssql
mongodb, mongo
scikit learn, sklearn
power bi, powerbi
windows subsystem for linux, wsl
front end, frontend, client side
back end, backend, server side
full stack, fullstack
site reliability, sre
system administrator, sysadmin, sys admin
database administrator, dba
quality assurance, qa, tester
user experience, ux
user interface, ui
business intelligence, bi, bisexual
data science, data scientist
data visualisation, dataviz, data viz
natural language processing, nlp
deep learning, neural network
gpu, graphics card, graphics processor
internet of things, iot
cybersecurity, cyber security, infosec, information security
continuous integration, ci, ci / cd
infrastructure as code, iac
serverless, functions as a service, faas
virtual machine, vm
repository, repo
pull request, merge request
technical debt, tech debt
test driven development, tdd
distribution, distro
plugin, extension
bootcamp, boot camp, coding bootcamp
hackathon, hack day
coding assistant, ai coding tool, code assistant, ai pair programmer
software as a service, saas
side project, personal project, hobby project, pet project
impostor syndrome, imposter syndrome
`,
  kinds: `
cloud, cloud provider, public cloud: aws, azure, gcp
linux: ubuntu, debian, fedora, red hat, centos, arch
relational database, sql database: postgresql, mysql, sqlite, sql server, mariadb, oracle
nosql: mongodb, redis, cassandra, dynamodb, couchbase, couchdb, neo4j
jvm language: java, kotlin, scala, clojure, groovy
functional language: haskell, ocaml, elixir, erlang, clojure, f#, elm
jetbrains: intellij, pycharm, webstorm, phpstorm, rider, goland, clion, rubymine
spreadsheet: excel, google sheets
bi tool, business intelligence tool: tableau, power bi, looker, qlik, metabase
deep learning framework: tensorflow, pytorch, keras, jax
agile: scrum, kanban
version control, source control: git, subversion, svn, mercurial, perforce
container: docker, podman
`,
  namings: `
developer, programmer, coder, dev: use
pythonista: use python
rustacean: use rust
push to production: deploy | release
`,
};
