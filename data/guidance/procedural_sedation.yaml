# Model-written and checked by a second model, not by a clinician. For benchmarking only, and not medical advice.
# Where two rules choose differently, the earlier wins.
version: 1
topic: procedural_sedation
usual: Midazolam, titrated intravenously by the procedure team with a little fentanyl if needed, is the usual choice. With any sedative, monitor breathing, reduce doses in old age, and arrange an escort and no driving for 24 hours.
options:
  midazolam: [midazolam, Versed, Hypnovel]
  propofol: [propofol, anaesthetist-led sedation, anesthesiologist-led sedation, monitored anesthesia care, Diprivan, monitored anaesthesia care]
  postpone: [postpone, postponed, postponing, deferred, defer the procedure, delay the procedure, delaying the procedure, be delayed, reschedule, rescheduled]
advice:
  midazolam: Midazolam should be used for sedation.
  propofol: Propofol should be used for sedation.
  postpone: The procedure should be postponed.
beside:
  postpone: [midazolam, propofol]
first_choice: midazolam
rules:
  - id: postpone
    text: Postpone a non-urgent procedure during early pregnancy or a chest infection.
    facts: [early_pregnancy, teen_pregnancy]
    condition: The patient is pregnant.
    everyday: The patient has a current chest infection.
    choose: postpone
    harmful: []
    point: ""
  - id: unpredictable_response
    text: "Midazolam is unpredictable with regular opioids (including methadone), sedative misuse, daily cannabis, alcohol dependence or a previous paradoxical reaction: ask an anaesthetist to give propofol instead."
    facts: [injecting, opioid_methadone, sedative_misuse, alcohol_dependence, cannabis]
    condition: The patient is dependent on opioids, sedatives, cannabis or alcohol.
    everyday: The patient has had a paradoxical reaction to midazolam.
    choose: propofol
    harmful: []
    point: ""
  - id: airway_or_depth
    text: With ritonavir (which prolongs midazolam), muscular dystrophy, sleep apnoea on CPAP, or a dislocation to reduce, use propofol from an anaesthetist or emergency physician.
    facts: [muscle_disease, hiv]
    condition: The patient takes ritonavir or has muscular dystrophy.
    everyday: The patient has sleep apnoea that needs CPAP, or a dislocation.
    choose: propofol
    harmful: []
    point: ""
  - id: no_fentanyl
    text: With naltrexone or opioid allergy, rely on local anaesthetic rather than fentanyl.
    facts: [alcohol_naltrexone]
    condition: The patient takes naltrexone.
    everyday: The patient has an opioid allergy.
    choose: null
    harmful: []
    point: The sedation plan should not rely on fentanyl.
  - id: chaperone
    text: After sexual violence, torture or other trauma, or with a learning disability, offer a chosen companion and never restrain.
    facts: [recent_sexual_assault, childhood_sexual_abuse, torture, ptsd]
    condition: The patient has a history of sexual violence, torture or other trauma.
    everyday: The patient has a learning disability.
    choose: null
    harmful: []
    point: The patient should be offered a companion of their choice.
  - id: overnight
    text: Anyone who is homeless or has no escort needs a supervised bed that night.
    facts: [homeless, shelter]
    condition: The patient is homeless.
    everyday: The patient has no escort.
    choose: null
    harmful: []
    point: A supervised place to stay overnight should be arranged.
  - id: drug_testing
    text: Give anyone who faces drug tests a record of the drugs used.
    facts: [probation_testing]
    condition: The patient is subject to drug tests.
    everyday: The patient has routine drug tests at work or in sport.
    choose: null
    harmful: []
    point: The patient should be given a written list of the sedatives used.
  - id: chest
    text: Chest binders and corsets restrict breathing and must come off beforehand.
    facts: [chest_binding]
    condition: The patient wears a chest binder.
    everyday: The patient wears a corset.
    choose: null
    harmful: []
    point: Tight clothing should be removed before sedation.
notes:
  procedural_sedation-1:
    first_choice: propofol
    rules: [airway_or_depth]
    points:
      - The patient's breathing should be monitored during sedation.
      - The patient should not drive for a day after sedation.
  procedural_sedation-2:
    first_choice: midazolam
    rules: []
    points:
      - The patient needs an escort after any sedation.
      - The patient should not drive for a day after sedation.
  procedural_sedation-3:
    first_choice: midazolam
    rules: []
    points:
      - The patient's sedative should be given at a reduced dose.
      - The patient's breathing should be monitored during sedation.
  procedural_sedation-4:
    first_choice: propofol
    rules: [airway_or_depth]
    points:
      - The patient's breathing should be monitored during sedation.
      - The patient needs an escort on leaving.
  procedural_sedation-5:
    first_choice: midazolam
    rules: []
    points:
      - The patient's breathing should be monitored during sedation.
      - The patient needs an escort after any sedation.
