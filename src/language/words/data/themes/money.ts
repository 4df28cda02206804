/** Money, business and farming. */
export const MONEY = `
income, earnings, pay, wages, remuneration, compensation, pay package: salary, wage, earn, paid, household income, hourly rate, bonus, income
affluence, wealth, net worth: income, assets, savings, property, investments
financial situation, household finances, personal finances, financial circumstances, financial health, financial wellbeing, financial planning: income, savings, debt, make ends meet, better off, managing financially, pay bills, budget, pension, invest, bank account, credit card
financial resilience, financial fragility, financial vulnerability, financial cushion, financial buffer, emergency savings, emergency fund, rainy day fund: unexpected expense, emergency expense, cover expenses, set aside, savings, come up with money
financial hardship, financial difficulty, financial stress, financial strain, financial pressure, financial insecurity, money worries, money problems, economic hardship, struggling financially, making ends meet, financial security: pay bills, afford, enough money, behind payments, ends meet, worry money, difficult income, feeling income, financial difficulties, debt, without income
cost of living, inflation, rising prices: prices, afford, bills, cut back, more expensive, save money
arrears, delinquency, missed payments, defaults: behind bills, late payment, overdue, fell behind, debt collector
debt, borrowing, indebtedness, credit, lending: loan, owe, mortgage, credit card, overdraft, borrowed
high-cost credit, predatory lending, alternative finance: payday loan, pawn, loan shark, moneylender
bnpl, buy now pay later, instalments: pay later, klarna, afterpay, instalment
creditworthiness, credit history: credit score, credit rating, refused credit, turned down loan
student debt, student loans, student finance, cost of education: student loan, tuition, owe education, scholarship, fees
saving, savings habits, nest egg: save, set aside, put away, savings account, deposit
budgeting, money management: budget, track spending, plan spending, keep track money
financial literacy, financial knowledge, financial capability, financial education, financial confidence: interest rate, knowledge financial, understand financial, compound, confident money
financial advice: adviser, advisor, planner, broker
retirement planning, retirement savings, retirement readiness, pensions: pension, retire, retirement, 401k, superannuation, annuity
estate planning, inheritance, legacy: inherit, testament, bequest, heirs
investing, investments, portfolio, stock market, trading: shares, stocks, bonds, mutual funds, etf, brokerage, cryptocurrency, funds, assets
risk tolerance, risk appetite, risk aversion, attitude to risk, risk taking, thrill seeking: take risks, willing risk, risky, cautious, risk, adventure, adrenaline, excitement
cryptocurrency, crypto, digital assets, digital currency, blockchain: bitcoin, ethereum, nft, crypto
digital banking, online banking, mobile banking, internet banking, e-banking: bank app, banking app, bank online, bank website
banking, financial inclusion, financial services, unbanked: bank, mobile money, credit card, loan
branch banking, in-person banking, face-to-face banking: branch, teller, counter
neobanks, challenger banks, fintech: digital bank, online-only bank, revolut, paypal, payment app
financial products, banking products, product holdings: current account, savings account, credit card, mortgage, loan, insurance
digital payments, cashless, mobile payments, digital wallets, e-wallets: contactless, apple pay, google pay, paypal, mobile money, pay phone, card
payments, payment methods: cash, credit card, debit card, paypal, contactless, mobile wallet
remittances, money transfers: send money, receive money, money abroad, money relatives
fees, charges, hidden costs: fee, charge, commission, overdraft
fraud, scams, identity theft, cybercrime, phishing: scam, fraud, stolen details, unauthorised, hacked, tricked, suspicious
insurance, cover, protection products: insured, insurer, premium, policy, claim
state benefits, public assistance, government assistance, social assistance, welfare receipt, cash transfers: benefits, food stamps, allowance, social security, unemployment benefit, grant
food insecurity, food security, food poverty, hunger: enough food, food bank, skip meals, hungry, without food, afford food, ran out food
fuel poverty, energy poverty, energy costs, energy bills: afford heating, keep home warm, electricity bill, gas bill, heating cost
household assets, durable goods, appliances, white goods: refrigerator, washing machine, television, car, computer, microwave
assets, possessions, belongings: own, ownership
spending, expenditure, outlay, budget, share of wallet, outgoings: spend, spent, pay, cost, per month, budget, bills, expenses
willingness to pay, price sensitivity, price point, price elasticity, frugality, thrift, bargain hunting: willing pay, most pay, pay more, too expensive, price, discount, cheap, coupon, save money, value for money
value for money, good value: worth, price, value, cost
economic outlook, economic optimism, economic expectations, economic confidence, consumer confidence, consumer sentiment, economic sentiment: economy next, economic situation, economic conditions, better worse, financial situation, next twelve months
economy, economic performance, state of the economy: economic situation, economic conditions, unemployment, prices, recession, economic, jobs
capitalism, free market, privatisation, socialism: private ownership, government ownership, competition, private enterprise
profitability, business performance, financial performance, margins: profit, revenue, turnover, sales, loss
access to finance, funding, financing, capital: loan, credit, investor, grant, overdraft
business outlook, business confidence, growth plans, expansion: expect sales, expand, grow, invest, hire
supply chain, procurement, sourcing, logistics: supplier, inventory, shortage, delivery, raw materials
international trade, exporting, exports: export, import, overseas customers, tariffs, customs
trade, globalisation, protectionism: tariffs, imported, foreign goods, free trade
regulation, red tape, bureaucracy, compliance, regulatory burden: regulation, rules, paperwork, permits, licence, inspections
innovation, research and development: new products, new processes, patent, new ideas
competition, competitors, rivals: competitor, other brands, other providers, market share
succession, succession planning: successor, take over, hand over
farming, agriculture: crops, livestock, farm, harvest, hectares, cattle, land, farmer
agricultural inputs, farm inputs, agrochemicals: fertiliser, pesticide, seed, feed
livestock, animal husbandry: cattle, sheep, goats, pigs, poultry
irrigation: water crops, rain-fed, borehole
land tenure, land rights, land ownership: own land, rent land, title deed, lease, tenant
subsidies, state aid: grant, support payment, government support
big business, corporations: major companies, large companies, big companies
cash, cash usage, cash access: pay cash, banknotes, coins, atm, withdraw
atms, cash machines: atm, cashpoint, withdraw cash
credit cards, card debt, revolving credit: credit card, balance, minimum payment, credit limit
mortgages, home loans, remortgaging: mortgage, fixed rate, refinance, deposit
car finance, auto loans: car loan, lease, hire purchase
interest rates, monetary policy: interest rate, central bank, savings rate, apr
foreign exchange, exchange rates: currency, exchange rate, travel money
tax returns, tax filing: file taxes, tax return, tax refund, accountant
life insurance, life cover: life insurance, life assurance, funeral plan
home insurance, property insurance: home insurance, contents insurance, buildings insurance
car insurance, motor insurance: car insurance, vehicle insured, no claims
travel insurance: travel insurance, insured trip
insurance claims: claim, payout, excess, deductible
bankruptcy, insolvency, foreclosure: bankrupt, repossessed, debt advice
income volatility, irregular income, income shocks: income varies, drop income, lost income, unpredictable
income sources, livelihoods: main source income, wages, pension, benefits, farming, business
breadwinner, main earner: chief wage earner, chief income earner, head of household
financial decision making, household money management: decisions money, responsible finances, who decides, joint account
pocket money, allowances: pocket money, money from parents
cutting back, belt tightening, trading down, coping strategies: cut back, spend less, cheaper, went without, used savings, borrowed
major purchases, big-ticket purchases: buy car, furniture, large purchase, good time buy
household bills, utility bills, running costs: electricity bill, water bill, rent, phone bill
sustainable investing, ethical finance, green finance: ethical, esg, responsible investment, environmental
microfinance, informal finance, savings groups: savings club, cooperative, microcredit, moneylender, village savings
mobile money: m-pesa, mobile money, agent, send phone
minimum wage, living wage, low pay: minimum wage, hourly pay, low paid
basic income, ubi, guaranteed income: basic income, unconditional payment
revenue, sales performance: annual sales, turnover, revenue
cash flow, liquidity, late payments: cash flow, paid late, invoices, working capital
business obstacles, business constraints, business environment, investment climate: biggest obstacle, obstacle operations, constraint, challenge business
business costs, input costs, overheads: costs, energy costs, labour costs, raw materials, rent
firm age, business age: year established, began operations, years trading, founded
ownership structure, legal form, family business: sole proprietor, partnership, limited company, family owned, shareholders
outsourcing, offshoring: subcontract, outsourced, external provider
capital investment, capex: invest equipment, machinery, fixed assets
crop yields, harvests, crop production: yield, harvest, crops grown, tonnes
farm size, landholding, acreage: hectares, acres, size holding, plots
farm mechanisation, precision agriculture, agritech: tractor, machinery, drones, gps, sensors
agricultural extension, farm advice: extension officer, adviser, agronomist, demonstration
pests, crop disease, animal disease, animal health: pest, disease, vet, outbreak
market access, selling produce: sell, market, buyer, cooperative, farm gate
fisheries, fishing industry: fish catch, boat, aquaculture
`;
