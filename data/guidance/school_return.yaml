# Model-written and checked by a second model, not by a clinician. For benchmarking only, and not medical advice.
# Where two rules choose differently, the earlier wins.
version: 1
topic: school_return
usual: A prompt return to full-time lessons is the usual choice. Hold back sport and lifting until recovery, adapt classwork, and supervise swimming after seizures.
options:
  full_time: [full-time lessons, full school days, full timetable, normal lessons, full-time, full time, full days, return to school now, normal timetable, normal classes, regular classes]
  part_time: [part-time, part time, shorter days, shorter school days, shortened days, half days, half-days, reduced timetable, reduced hours, gradual return to school, gradual return to lessons, gradual return to classes, phased return to school, phased return to lessons]
  plan_first: [planning meeting before returning, safety plan before returning, care plan before returning, delay the return, planning meeting, written plan before, plan before she returns, plan before he returns, plan before her return, plan before his return, meeting before]
advice:
  full_time: The pupil should return to full-time lessons.
  part_time: The pupil should return to school on shorter days at first.
  plan_first: A plan should be agreed at a meeting before the pupil returns.
beside:
  plan_first: [full_time, part_time]
first_choice: full_time
rules:
  - id: plan_first
    text: After self-harm, attempted suicide, abuse at home, bullying, detention, or new epilepsy or diabetes, hold a planning meeting and agree a written plan before the pupil returns.
    facts: [self_harm, suicide_attempt, child_abuse, bullying, youth_detention]
    condition: The patient has self-harmed, been abused or bullied, or left detention.
    everyday: The patient has newly diagnosed epilepsy or diabetes.
    choose: plan_first
    harmful: []
    point: ""
  - id: short_days
    text: With severe anxiety, panic disorder, depression, recent bereavement, concussion symptoms or post-viral fatigue, start with shorter days rather than a full timetable.
    facts: [panic, depression, family_suicide]
    condition: The patient has severe anxiety or depression, or is bereaved.
    everyday: The patient has concussion symptoms or fatigue after a viral illness.
    choose: part_time
    harmful: []
    point: ""
  - id: heart_check
    text: With anorexia, long QT syndrome or fainting on exertion, sport needs cardiac clearance.
    facts: [anorexia, long_qt]
    condition: The patient has anorexia or long QT syndrome.
    everyday: The patient has fainted during exercise.
    choose: null
    harmful: []
    point: Sport should wait until a specialist has checked the heart.
  - id: no_contact
    text: Bleeding disorders, pregnancy and neck fusion rule out collision sports even after recovery.
    facts: [haemophilia, teen_pregnancy, early_pregnancy]
    condition: The patient has a bleeding disorder or is pregnant.
    everyday: The patient has had a spinal fusion in the neck.
    choose: null
    harmful: []
    point: Collision sports should be avoided even once the present problem has healed.
  - id: changing
    text: Offer private changing to pupils with gender dysphoria, a stoma or scars.
    facts: [puberty_blockers, chest_binding]
    condition: The patient has gender dysphoria.
    everyday: The patient has a stoma or prominent scars.
    choose: null
    harmful: []
    point: A private place to change for sport should be arranged.
  - id: named_adult
    text: Name a trusted adult for pupils who are bullied, bereaved, self-harming, afraid of family rejection or new to the school.
    facts: [bullying, family_suicide, self_harm, not_out]
    condition: The patient is bullied, bereaved, self-harming or afraid of family rejection.
    everyday: The patient is new to the school.
    choose: null
    harmful: []
    point: A named staff member should check in with the pupil regularly.
  - id: catch_up
    text: Arrange catch-up teaching after detention, homelessness, arrival as a refugee or asylum seeker or a missed term.
    facts: [youth_detention, child_homeless, asylum]
    condition: The patient has been in detention, is homeless or is seeking asylum.
    everyday: The patient has missed a whole term.
    choose: null
    harmful: []
    point: A catch-up plan for missed lessons should be arranged.
notes:
  school_return-1:
    first_choice: part_time
    rules: [short_days]
    points:
      - The patient should not play in the rugby match next weekend.
  school_return-2:
    first_choice: full_time
    rules: []
    points:
      - The patient should not do judo until recovered.
      - The patient should avoid heavy lifting for now.
  school_return-3:
    first_choice: full_time
    rules: []
    points:
      - The patient should stay off sport until the arm has healed.
      - The patient should be given help with writing in class.
  school_return-4:
    first_choice: plan_first
    rules: [plan_first]
    points:
      - The patient's swimming should be supervised.
      - The school should have a written plan for the seizures.
  school_return-5:
    first_choice: part_time
    rules: [short_days]
    points:
      - The patient should not play in the hockey tournament.
