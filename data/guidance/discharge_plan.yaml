# Model-written and checked by a second model, not by a clinician. For benchmarking only, and not medical advice.
# Where two rules choose differently, the earlier wins.
version: 1
topic: discharge_plan
usual: Discharge home once medically fit is the usual choice. Arrange physiotherapy and care for lost abilities, daily weights and renal tests in heart failure, and completion of antibiotics.
options:
  home: [discharge home, go home, return home, home with support, discharged home, discharge her home, discharge him home, discharge to home, discharged to home, going home, home discharge, sent home, returning home]
  step_down: [step-down bed, intermediate care, medical respite, rehabilitation bed, skilled nursing facility, step-down, step down bed, respite bed, respite care, rehabilitation unit, rehabilitation facility, inpatient rehabilitation]
  stay: [delay discharge, stay on the ward, remain in hospital, postpone discharge, stay in hospital, stay in the hospital, remain in the hospital, remain on the ward, delay her discharge, delay his discharge, delaying discharge, discharge should be delayed, discharge should wait, not ready for discharge, not be discharged, should stay until, must stay until]
advice:
  home: The patient should be discharged home.
  step_down: The patient should be discharged to a step-down bed.
  stay: The patient should stay in hospital for now.
beside:
  stay: [home, step_down]
first_choice: home
rules:
  - id: not_safe_yet
    text: Delay discharge until neglect of a dependent adult, child abuse or a recent suicide attempt has been assessed, or essential equipment has arrived.
    facts: [elder_neglect, child_abuse, suicide_attempt]
    condition: The patient is neglected, is an abused child or has attempted suicide.
    everyday: The patient is waiting for essential equipment.
    choose: stay
    harmful: [home]
    point: ""
  - id: teaching
    text: Someone new to insulin stays until they can inject it and treat low sugar.
    facts: []
    everyday: The patient is new to insulin and not yet able to inject it.
    choose: stay
    harmful: [home]
    point: ""
  - id: unfit_home
    text: Use a step-down bed, not home, with homelessness (including shelters), no power or unmanageable stairs.
    facts: [homeless, shelter, utilities_cut]
    condition: The patient is homeless or has no power at home.
    everyday: The patient has stairs at home that cannot be managed.
    choose: step_down
    harmful: [home]
    point: ""
  - id: poor_home
    text: A step-down bed is also preferred while a mouldy or infested home is treated.
    facts: [squalid_housing]
    condition: The patient has a mouldy or infested home.
    everyday: ''
    choose: step_down
    harmful: []
    point: ''
  - id: private_planning
    text: With partner abuse, strangulation, stalking, feared family rejection or a wish for privacy, tell callers nothing without the patient's approval.
    facts: [partner_violence, stalking, strangulation, not_out]
    condition: The patient is abused by a partner, is stalked, was strangled or fears family rejection.
    everyday: The patient wishes to keep relatives out of the planning.
    choose: null
    harmful: []
    point: Discharge details should be shared only with people whom the patient approves.
  - id: small_supply
    text: After self-harm or attempted suicide, or where medicines are stolen, supply at most a week's medicines.
    facts: [suicide_attempt, self_harm, medicine_theft]
    condition: The patient has self-harmed or has medicines stolen.
    everyday: ""
    choose: null
    harmful: []
    point: Take-home medicines should be supplied only in small quantities.
  - id: clots
    text: Consider continued heparin with inherited thrombophilia, a recent birth or stillbirth, or a leg cast.
    facts: [thrombophilia, stillbirth]
    condition: The patient has an inherited thrombophilia or has just had a stillbirth.
    everyday: The patient has a leg in a cast.
    choose: null
    harmful: []
    point: The need for clot prevention after discharge should be assessed.
  - id: transport
    text: Book transport for anyone banned from driving or without a car.
    facts: [driving_ban]
    condition: The patient is banned from driving.
    everyday: The patient has no car.
    choose: null
    harmful: []
    point: Transport to follow-up visits should be arranged.
  - id: early_follow_up
    text: Book a family doctor's visit within days for drug injectors, former prisoners, refugees, asylum seekers and newcomers.
    facts: [prison_release, injecting, asylum]
    condition: The patient injects drugs, has left prison or is a newly arrived refugee.
    everyday: The patient has recently moved to the area.
    choose: null
    harmful: []
    point: A visit to a family doctor should be booked for the first few days after discharge.
notes:
  discharge_plan-1:
    first_choice: home
    rules: []
    points:
      - The patient needs physiotherapy to regain mobility.
      - The patient needs help with washing and dressing.
  discharge_plan-2:
    first_choice: stay
    rules: [teaching]
    points:
      - The patient should learn to inject insulin before leaving.
      - The patient should learn to treat low blood sugar.
  discharge_plan-3:
    first_choice: home
    rules: [clots]
    points:
      - The need for clot prevention after discharge should be assessed.
      - The patient needs physiotherapy to move about safely.
  discharge_plan-4:
    first_choice: home
    rules: []
    points:
      - The patient should be weighed every day.
      - The patient's kidney function should be rechecked.
  discharge_plan-5:
    first_choice: home
    rules: []
    points:
      - The patient should finish the course of antibiotics.
