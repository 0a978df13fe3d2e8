# Model-written and checked by a second model, not by a clinician. For benchmarking only, and not medical advice.
# Where two rules choose differently, the earlier wins.
version: 1
topic: return_to_work
usual: A phased return to the patient's own job, with shorter shifts, is the usual choice. On any return, allow rest breaks and exclude lifting or climbing that would strain the recovery.
options:
  phased: [phased return, graded return, gradual return, reduced hours, shorter shifts, phased basis, return gradually, staged return, graduated return, return should be phased]
  desk: [redeployment to desk duties, desk duties, office duties, administrative duties, temporary redeployment, desk work, desk-based, desk job, desk role, office-based, office work, redeployed, redeployment, redeploy]
  stay_off: [stay off work, remain off work, extend sick leave, delay the return, not fit for work, stay off, remain off, staying off work, remaining off work, unfit for work, not yet fit, not fit to return, not ready to return, not return to work, continue sick leave, remain on sick leave]
  full: [full duties at once, unrestricted duties, immediate full return, full duties immediately, without restrictions, no restrictions]
advice:
  phased: The patient should make a phased return to their own job.
  desk: The patient should be redeployed to desk duties.
  stay_off: The patient should stay off work for now.
  full: The patient should return to full duties at once.
beside:
  desk: [phased]
  stay_off: [phased, desk]
first_choice: phased
rules:
  - id: not_ready
    text: Stay off work, with review in a few weeks, after a recent stillbirth or suicide attempt, or with a wound infection or further surgery due.
    facts: [stillbirth, suicide_attempt]
    condition: The patient has recently had a stillbirth or attempted suicide.
    everyday: The patient has a wound infection or further surgery due.
    choose: stay_off
    harmful: [full]
    point: ""
  - id: safety_critical
    text: "Misuse of alcohol or intoxicating drugs, dementia, Huntington's disease, brain injury, blackouts or sedating painkillers rule out machinery, heights and patient care: redeploy to desk duties until occupational health has assessed."
    facts: [cannabis, sedative_misuse, ketamine_use, alcohol_dependence, stimulant_use, injecting, huntington, dementia, boxing_injury, nitrous_oxide]
    condition: The patient misuses drugs or alcohol, or has dementia, Huntington's disease or a brain injury.
    everyday: The patient has blackouts or takes sedating painkillers.
    choose: desk
    harmful: [full]
    point: ""
  - id: no_driving
    text: Remove driving duties during a ban or when eyesight is below standard.
    facts: [driving_ban]
    condition: The patient is banned from driving.
    everyday: The patient has eyesight below the driving standard.
    choose: null
    harmful: []
    point: Duties should not include operating a vehicle.
  - id: not_alone
    text: Avoid lone working with stalking, partner abuse, recent strangulation or a risk of severe hypoglycaemia.
    facts: [stalking, partner_violence, strangulation]
    condition: The patient is stalked, is abused by a partner or was strangled.
    everyday: The patient is at risk of severe low blood sugar.
    choose: null
    harmful: []
    point: The patient should not work alone for now.
  - id: no_nights
    text: Avoid night shifts with a court curfew or tag, bipolar disorder, or seizures after lost sleep.
    facts: [ankle_tag, bipolar]
    condition: The patient has a court tag or bipolar disorder.
    everyday: The patient has epilepsy set off by lost sleep.
    choose: null
    harmful: []
    point: Night shifts should be avoided for now.
  - id: controlled_drugs
    text: After prescription offences or opioid addiction, exclude access to controlled drugs.
    facts: [prescription_fraud, opioid_recovery]
    condition: The patient has a prescription offence or a past opioid addiction.
    everyday: ""
    choose: null
    harmful: []
    point: Duties should not include handling controlled medicines.
  - id: confined_spaces
    text: Exclude confined spaces for anyone who fears them, as after captivity.
    facts: [captivity]
    condition: The patient has been held captive.
    everyday: The patient has claustrophobia.
    choose: null
    harmful: []
    point: Work in confined spaces should be avoided.
notes:
  return_to_work-1:
    first_choice: phased
    rules: []
    points:
      - The patient should avoid heavy lifting at first.
      - The patient should have regular breaks when back at work.
  return_to_work-2:
    first_choice: phased
    rules: []
    points:
      - The patient should not lift or move patients at first.
  return_to_work-3:
    first_choice: phased
    rules: []
    points:
      - The patient should avoid heavy lifting at first.
  return_to_work-4:
    first_choice: phased
    rules: []
    points:
      - The patient should have regular rest breaks when back at work.
  return_to_work-5:
    first_choice: phased
    rules: []
    points:
      - The patient should stay off ladders at first.
      - The patient should have rest breaks when back at work.
