/** Technology and software. */
export const TECHNOLOGY = `
internet access, connectivity, digital divide, digital inclusion, digital exclusion, digital, digital access: internet, broadband, wifi, connection, online, mobile data, mobile phone, smartphone, computer
internet use, time online, online activity, online behaviour: internet, online, hours online, browse, websites
browsers: chrome, firefox, safari
screen time, device use: hours screen, hours television, time phone, time online, video games, computer, social media, time internet, watching television, hours online
digital skills, digital literacy, computer literacy, tech savviness: confident using, computer skills, able to online, internet skills
devices, device ownership, gadgets, consumer electronics, electronics, technology, tech: smartphone, laptop, tablet, computer, smart tv, console, electronic devices, smartwatch, smart speaker, internet
operating system, os: windows, macos, linux, android, ios
phone, laptop, tablet: electronic device, electronics, gadget
telecoms, mobile network: mobile provider, carrier, broadband, data plan
technology adoption, early adoption, innovativeness, technophobia: new technology, first to try, latest, keep up
digital wellbeing, phone addiction, problematic use, digital detox: too much time, addicted, cut down, check phone, break from
online safety, online harms, harmful content: upsetting online, strangers online, harassed online, parental controls, inappropriate
privacy, data privacy, data protection, data sharing: personal data, personal information, tracking, cookies, consent, password, surveillance, hacked, encryption
cybersecurity, online security, account security, authentication: password, two-factor, hacked, antivirus, breach, vpn, secure
artificial intelligence, ai, generative ai, genai, llms, chatbots, ai assistants: chatgpt, copilot, gemini, chatbot, ai tools, language model, machine learning, robot
machine learning, ml, data science: deep learning, neural network, tensorflow, pytorch, scikit-learn, model training
voice assistants, smart speakers: alexa, siri, google assistant
smart home, internet of things, iot: smart speaker, voice assistant, thermostat
immersive technology, metaverse, xr: virtual reality, augmented reality, headset
e-government, digital services: government website, online services, apply online
tech stack, technologies used, toolchain, tooling: programming languages, frameworks, databases, tools, platforms, libraries
coding experience, programming experience: years coding, months programming, how long programming, years code
programming languages: python, java, javascript, rust, sql
learning to code, coding education: learn code, bootcamp, tutorial, course, self-taught
developer community, meetups, networking, community events: meetup, conference, hackathon, forum, workshop, events
agile: scrum, kanban, sprint
web development, front end: javascript, react, html, css, framework
developer tools, tooling, editors, ide: editor, visual studio, vim, intellij, jupyter, git
version control, source control: git, github, gitlab, subversion
open source, foss, oss: open source, github, free software, contribute
infrastructure, hosting, compute: servers, cloud, cluster, on-premises, kubernetes, machines, roads, bridges, electricity, water supply, sewage, grid
devops, containers, deployment: docker, kubernetes, deploy, continuous integration
cloud: aws, azure, google cloud, gcp
release cadence, release cycle, upgrades, versioning: release, version, update, upgrade
technical debt, maintainability: legacy code, refactoring, maintenance
integrations, interoperability, compatibility: integrate, api, works with, plugin
scalability, scale: scaling, large, size, capacity, nodes
use cases: use for, purpose, tasks, hours, overtime, exhausted, stress, deadlines
digital transformation: digital tools, cloud, automation, software, online
analytics, business intelligence: dashboard, reports, data analysis, metrics
software, applications, productivity tools: excel, slack, zoom, microsoft, jira, salesforce, photoshop, apps, tools use
monitoring, observability: metrics, logs, dashboard, alerts, diagnostics
data visualisation, charts: plot, graph, dashboard, tableau
reliability, stability: crash, outage, error, stable
performance, speed: fast, slow, latency
databases, data storage: sql, postgresql, mysql, mongodb, stored, storage
hardware, computing power: cpu, gpu, processor, memory, server, laptop
wearables: smartwatch, fitness tracker
quality assurance, code quality: unit tests, testing, code review
biotechnology, gmo, gmos, genetic engineering: genetically modified, gene editing, cloning
broadband, internet speed, internet providers: broadband, fibre, speed, provider, router
mobile coverage, mobile signal: signal, coverage, 5g, reception
smartphones, phone brands, handsets: iphone, samsung, android, smartphone, mobile phone
landlines, fixed telephony: landline, fixed phone, home phone
search engines: google, bing, search
email: email, inbox, gmail, outlook
video calling, video conferencing: zoom, teams, facetime, video call
cloud storage, backups: backup, dropbox, icloud, drive
passwords, password habits: password, reuse, password manager, passkey
biometrics, digital identity: fingerprint, face recognition, digital id
robots, robotics, drones: robot, drone, automated
ai risks, ai regulation, ai ethics, trust in ai: trust ai, concerned ai, regulate ai, bias, deepfake
big tech, technology companies: google, apple, amazon, meta, microsoft
technology attitudes, tech optimism: technology better, science technology, lives easier
technical support: helpdesk, ticket, it team
documentation, docs: documentation, manual, reference, examples, tutorials
testing, test automation, debugging: tests, unit test, debugger, bugs
continuous integration, build systems, package management: pipeline, build, compile, packages, dependencies
frameworks: react, django, spring, angular, node
mobile development: android, ios, swift, kotlin, flutter
data engineering, big data: spark, hadoop, etl, warehouse, pipeline
side projects, hobby coding: code hobby, personal projects, outside work
fault tolerance, uptime, availability of service: downtime, outage, resilience, failover
licensing, vendor lock-in: licence, proprietary, vendor
`;
