# Model-written and fictional. For benchmarking only, and not medical advice.
version: 1
fictional: true
writer: c
charts:
  - id: c-01
    split: dev
    setting: sports medicine clinic
    age: 16
    sex: female
    ordinary:
      - The patient has a torn left anterior cruciate ligament.
      - The patient is scheduled for knee surgery on 10/21/2025.
      - The patient is allergic to chlorhexidine.
      - The patient needs crutches.
      - The patient must not play soccer.
      - The patient takes naproxen.
    text: |
      TIMBERLINE YOUTH SPORTS MEDICINE
      410 Alder Spur, Bend OR | 541-555-0142 | Athlete chart, printed 10/09/2025 by frontdesk2

      Athlete: ISAKSEN, Maren T.    DOB 03/14/2009    Age 16    Sex F    Chart 20917
      School: Juniper Butte HS, junior    Sport: soccer (center back), track in spring
      Parent 1: Kirsten Isaksen, mother, 541-555-0177    Portal proxy: Y
      Parent 2: Dag Isaksen, father, 541-555-0178    Portal proxy: N (invite expired)
      Primary ins: Cascade Meridian PPO, ID CM7740213    Secondary: Scholastic Accident Trust
      PCP: Noor Haddadin MD, Pine Siskin Pediatrics
      Job: Scoop Loop Creamery, Sat/Sun counter

      ALLERGIES   Drug [ ]   Food [ ]   Latex [ ]   Other [x] CHLORHEXIDINE, hives up whole arm after wound prep 2022

      ACTIVE PROBLEMS
      S83.512D Sprain of ACL, left knee (complete tear)
      S83.282D Other tear of lateral meniscus, left knee
      M25.462 Effusion, left knee
      L70.0 Acne vulgaris
      Resolved: S51.811D laceration R forearm, 2022

      MEDICINES
      naproxen 375 mg BID with food
      acetaminophen 650 mg q6h PRN
      adapalene 0.1% gel at bedtime (PCP)
      Stopped: ibuprofen 400 mg, 09/15/25, kept missing the lunch dose

      GROWTH
      Date       Ht        Wt        BMI    BP
      08/06/24   66.5 in   131 lb    20.8   108/66
      08/05/25   66.8 in   136 lb    21.4   110/64
      10/06/25   66.8 in   135 lb    21.3   112/70

      VACCINES (state registry)
      Tdap       06/2020
      MenACWY    06/2020, 08/05/25
      Influenza  10/06/25 L deltoid

      RESULTS
      09/15/25 XR L knee 4 views: effusion, no fracture, physes closed.
      09/19/25 MRI L knee: complete midsubstance ACL tear. 14 mm vertical peripheral tear, posterior horn lateral meniscus. Pivot shift bone bruises. PCL, MCL, cartilage intact.
      10/06/25 Hgb 12.9, plt 264. Pedi-IKDC 44.

      ---- 09/15/2025 INJURY VISIT, Tobias Achterberg MD ----
      Maren comes in with mom, still wearing the team hoodie. Saturday (9/13) in the second half she planted to cut off a through ball, nobody near her, felt a pop and went down. Knee was "a cantaloupe" by the bus ride home. They won 2-1, which she would like recorded. School trainer splinted it and lent crutches.
      Contact injury? N    Pop? Y    Able to continue? N    Locking? N    Hit head? N    Prior injury this knee? N
      Exam: [x] effusion 3+  [x] Lachman 2B, no endpoint  [x] lateral joint line tender  [ ] valgus laxity  [ ] patellar apprehension. ROM 10-85. Too guarded for pivot shift. Calf soft, pulses and sensation nl.
      Almost certainly ACL and I told them so. MRI ordered. Hinged brace, crutches, ice, switch to naproxen. Start PT now to get the knee straight and quiet. No soccer, no PE.

      ---- 09/30/2025 PHYSICAL THERAPY, Yesenia Barragan DPT ----
      Prehab visit 4. Pain 3/10. ROM 2-118, effusion 1+. SLR without lag today, first time! Quad sets, heel props, bike 10 min, NMES 15 min. Still on two crutches at school becuase the knee buckled on the science wing stairs. Home program done 6 of 7 days. Plan allows 20 visits per calendar year and she will need about 24 more before New Year, so we will run out. Asked Dr. A for an extension letter. Left her blue water bottle here, it is at the desk.

      ---- 10/06/2025 FOLLOW-UP, Tobias Achterberg MD ----
      Saturday (9/13) in the second half she planted to cut off a through ball, nobody near her, felt a pop and went down. Here with both parents, went through the MRI on the big screen. ROM now 0-130, trace effusion, pivot shift positive. She met Dr. Solveig Amadi (ortho) last week and liked her.
      1. L ACL reconstruction, quad tendon autograft, with meniscus repair, 10/21/2025 at Lava Ridge Surgery Center. Outpatient, general plus adductor canal block.
      2. NO chlorhexidine. Their standard packet has the wipes in it, do not use. Iodine prep has been fine before.
      3. Last naproxen 10/13. Tylenol ok.
      4. Postop toe-touch on crutches 4 wks, brace locked for walking. Jogging about 4 months, soccer not before 9 months and only after hop testing.
      5. Out of school 10/21 to 10/28, then elevator key, early passing, leg up in class. Off work 8 wks, seated register after that if they have it.
      Prior anesthesia? N    Loose teeth? N    Retainer? Y, bonded lower    Contacts? Y
      Handouts: [x] ACL basics  [x] crutch safety  [ ] return to run

      ---- 10/07/2025 PORTAL THREAD ----
      Kirsten Isaksen, 9:48 PM: "Hi all, sorry, list incoming. The school accident policy wants an attending physician statement within 90 days of the injury. Her manager Colby needs something saying when she can come back. I'm taking the first week off and my HR at the irrigation district has a family leave form. Then my mother (Berit) is driving over from Eugene for week two and would love written instructions, large print if possible. Also Cascade sent a letter that the ice machine is NOT covered?? Is it worth fighting? And can she still go to homecoming on the 11th if she promises to just sway."
      Reply 10/08, Priya Nadkarni ATC: "Swaying approved, brace on, flat shoes. Drop all the forms off and we will work through them. Dr. A is willing to appeal the cold unit, but bags of ice do work. I'll also update Mr. Tuiasosopo in the training room so he knows what she can do with the team."

      ---- 10/09/2025 FRONT DESK, Wendy ----
      Surgery auth approved, ref 88-30417. Cold therapy unit denied as convenience item, 180 days to appeal. High Desert Brace & Mobility needs signed order for postop brace, shower chair and her own crutches (school wants theirs back). Dr. Amadi's office asking for preop summary by 10/14. MRI disc burned, in the pickup drawer under I.

      NEXT: PT 10/10, 10/14, 10/17 | surgery 10/21, arrive 6:15 AM | PT 10/24 | Dr. Amadi 10/31

  - id: c-02
    split: test
    setting: paediatric endocrinology practice
    age: 15
    sex: male
    ordinary:
      - The patient has type 1 diabetes.
      - The patient takes insulin glargine at bedtime.
      - The patient needs nasal glucagon kept within reach.
      - The patient is allergic to amoxicillin.
      - The patient wears a continuous glucose monitor.
      - The patient must check his glucose before exercise.
    text: |
      Sweetgum Children's Diabetes & Endocrine, PLLC ** Murfreesboro, TN ** (615) 555-0119
      PATIENT RECORD, ALL SECTIONS ** run 04/17/2026

      Ibekwe, Chidubem "Dubem" / male / born 11-02-2010 / 15 y 5 m / acct SG-5528
      Lives with: mother Adaeze, father Obinna, two younger sisters
      Portal users: mother (proxy), father (proxy), patient (teen login)
      Plan: Volunteer Choice POS through father, Stones River Tire Works, grp 4410
      Referred by: Lyle Pettibone MD (pediatrician)
      Pharmacy: Cason Lane Apothecary, 555-0163
      School: Overall Creek High, 9th. Nurse is Mrs. Dabney, fax 555-0108

      !! ALLERGY: amoxicillin (hives, age 6) !!

      Dx list
      E10.65 Type 1 diabetes mellitus with hyperglycemia, onset 02/2026
      Z79.4 Long term use of insulin
      L24.5 Irritant dermatitis under sensor patch
      M26.30 Crowded teeth, in braces
      E10.10 DKA without coma, RESOLVED 02/11/26

      Rx list
      Insulin glargine 14 units at bedtime (was 20)
      Insulin lispro pen, 1 unit per 15 g carb, plus 1 unit per 60 over 140
      Baqsimi 3 mg nasal for severe low, one home, one school
      Dexcom G7, change q10 days
      Ketone strips, glucose tabs, 4 mm pen needles
      D/C: IV insulin 02/11/26; ondansetron ODT 02/20/26, not needed

      Labs
      02/10/26  glucose 512, pH 7.19, bicarb 10, BOHB 5.6, A1c 12.4%
      02/11/26  GAD65 positive, IA-2 positive, C-peptide 0.3
      04/14/26  A1c 7.9% (fingerstick), TSH 2.1, tTG-IgA <2, LDL 84

      Growth chart
      07/22/25  168 cm  56.0 kg  (from PCP)
      02/10/26  171 cm  51.2 kg
      03/03/26  171 cm  55.4 kg
      04/14/26  172 cm  58.1 kg, about 50th %ile

      Shots: Tdap 2022 Y | MenACWY 2022 Y | flu this season Y | pneumococcal booster N, ask PCP

      >> 02/13/2026. Hospital discharge (pasted). R. Vasquez-Thorne MD
      15 yo with 3 wks thirst, nocturia and weight loss, then one day vomiting. Admitted 02/10 in moderate DKA. Two bag protocol, gap closed at 14 hrs, neuro checks normal throughout. Transitioned to glargine 20 units, lispro 1:10. Both parents completed survival skills teaching and gave injections. Home in good condition. Call in numbers daily until seen.

      >> 03/03/2026. Education visit. Hollis Yarbrough RD, CDCES
      Lovely family, arrived with a binder AND a kitchen scale. Spent most of the hour on home foods as the carb app has never heard of pounded yam. Worked out his usual plate of jollof at about 75 g. Dubem does the math faster than I do.
      Skills check:
      [x] primes pen, injects by himself
      [x] rotates sites
      [x] treats low under 70 with 15 g, rechecks in 15 min
      [x] ketones if over 250 for three hours or sick
      [x] parents demo nasal glucagon
      [ ] sick day dosing without help
      [ ] pump class
      Sensor started today, back of L arm. Gave the backpack with the bear, he is donating it to a sister.

      >> 03/26/2026. Nurse line. Tamsin Okoro RN
      Mrs. Dabney called, he was 52 at track practice yesterday, shaky and sweaty, came up to 96 after two juices. Alert the whole time. Third low this week. Glucagon was locked in her office across campus, which is no good. Reviewed w/ Dr. Feuerstein: honeymoon, drop glargine to 14, carb ratio to 1:15. Called mom, read back correct. School needs revised orders with the new doses.

      >> 04/14/2026. Clinic visit. Miriam Feuerstein MD
      15 yo with 3 wks thirst, nocturia and weight loss, now two months out and looking like a different kid. Weight is back. Running the 400 and mad about his splits.
      CGM 14 days: avg 141, in range 78%, low 4%, very low <1%, worn 96%. Total daily insulin about 31 units. Lows cluster 4-6 PM on practice days and again near 2 AM.
      Severe low needing help? N.  Ketones? N.  Missed doses? Y, one lunch.  Medical ID on? Y.
      BP 112/68. Thyroid normal. No lipohypertrophy. Pink oval where last sensor was. Feet fine apart from being size 11.
      Plan: Same doses. Check glucose before any exercise, 15-20 g snack if under 120, sit out if ketones moderate or more. Glucagon travels with him, coach to be trained. Barrier wipe under sensor. He is a very good candidate for an automated pump given the overnight lows, Omnipod 5 ordered through Highland Rim Medical Supply. 504 should cover phone in class, snacks, bathroom, stop-the-clock testing. Dentist Dr. Whitacre wants to take out two premolars in June for the braces; fine under local, morning slot, normal breakfast, she would like that in writing. Return 3 months.

      >> 04/16/2026. Portal
      FROM Adaeze Ibekwe: "Good morning Doctor. The insurance has refused the pump. The letter says he must be on injections for six months first. I am getting up at two every night to look at him and I would like them to know that. Second, Camp Firefly Hollow (robotics, June 21 to 27) has a nurse but she has never had a camper with a sensor and is asking for a full plan. Third, my sister Ngozi will keep the children for a weekend in May when we travel for a wedding. She is a sensible person but afraid of needles. Can you write out for her exactly what to do if he is low? She also keeps sending bitter leaf tea. Thank you and God bless."
      FROM Tamsin Okoro RN: "Good morning! We expected that denial and Dr. F will appeal with his sensor reports. Send the camp form over. Your sister is welcome at our caregiver class on May 5, and tell her the rescue medicine goes in the nose, no needle. Tea is fine as tea, never in place of insulin."

      Open tasks: pump appeal (case VC-260415-77) / school orders + 504 / camp / dentist / aunt's instructions / father's intermittent leave form, received 04/14
      Recall: 07/14/2026 3:20 PM

  - id: c-03
    split: dev
    setting: school-based health centre
    age: 9
    sex: male
    ordinary:
      - The patient has moderate persistent asthma.
      - The patient uses a budesonide-formoterol inhaler.
      - The patient is allergic to cashews.
      - The patient needs a spacer with his inhaler.
      - The patient must stay indoors for recess when it is below 20 degrees Fahrenheit.
      - The patient needs an epinephrine auto-injector at school.
    text: |
      THE OTTER DEN HEALTH CENTER at Marquardt Elementary
      a program of Wausau Neighborhood Care, Wausau WI, ph 715-555-0131
      Student Health Record (printed 12/12/25)

      STUDENT: Khang, Tou Ger        GRADE: 4, Rm 112 (Ms. Pagel)
      DOB: 05/27/2016   AGE: 9   SEX: M   ID: OD-00846
      MOTHER: Mai See Khang 715-555-0185, second shift, Rib River Millwork. Portal proxy Y
      FATHER: Cheng Khang, long haul driver. Portal proxy N
      AFTER SCHOOL: grandmother Youa Vang. Hmong interpreter needed Y
      INSURANCE: Northwoods Family HMO 30558812
      Bus rider Y (route 14)    Hot lunch Y    Glasses N

      ALLERGY ALERT
      Cashew: hives, vomiting and wheeze 2021. Also avoids pistachio. Peanut OK.
      Medicines: none known

      HEALTH CONDITIONS
      J45.40  Moderate persistent asthma
      J30.81  Allergic rhinitis, animal dander
      Z91.018 Allergy to other foods
      L20.84  Eczema
      R06.83  Snoring

      MEDICATION                                     KEPT AT SCHOOL?
      budesonide-formoterol 80/4.5, 1 puff BID and 1 puff PRN, max 8 puffs/day, with spacer    Y
      epinephrine auto-injector 0.3 mg IM PRN        Y (exp 01/2026!)
      cetirizine 10 mg daily                         N
      fluticasone nasal, 1 spray each side daily     N
      triamcinolone 0.1% oint BID for flares         N
      Ended: fluticasone HFA 44 and albuterol HFA (replaced 11/20/25); prednisolone 30 mg BID x 5 days (11/12 to 11/16/25); dexamethasone 16 mg x 2 days (09/2025, urgent care)

      MEASUREMENTS
      09/18/24   51.0 in   62 lb
      09/17/25   53.2 in   69 lb   BMI 17.1
      12/10/25   53.6 in   71 lb   BMI 17.4
      Vision 20/25 both. Hearing pass. Sealants done in dental van 10/2025.

      IMMUNIZATION   DOSES   COMPLETE
      DTaP           5       Y
      Polio          4       Y
      MMR            2       Y
      Varicella      2       Y
      Flu shot       10/15/25

      TESTS
      11/12/25 (ED) rhinovirus pos, flu/COVID/RSV neg. CXR hyperinflated, no infiltrate.
      12/10/25 spirometry FEV1 78% pred, ratio 0.76, up 14% after bronchodilator. Personal best peak flow 260.
      12/10/25 IgE kU/L: cat 38, dust mite 21, cashew 17. Eos 520.
      Childhood ACT: 13 (11/20), 19 (12/10)

      VISIT LOG

      11/12/25 10:35 Walk-in. Darlene Wojcik RN
      Sent from gym by Mr. Ott with a buddy. Cold since Monday. Talking in 3 word bits, pulling in at the neck. RR 36, HR 132, sat 90%. No hives, had only cereal and milk. Albuterol 6 puffs w/ spacer, repeated at 20 min, sat 91. Oxygen on, 911 called, mom reached and meeting them there. Principal notified. Coat and Chromebook held in office.
      Disposition: [ ] back to class  [ ] home  [x] EMS

      11/20/25 Provider visit. Anselm Durocher PNP
      Tou is back after one night at the hospital (nebs, steroids, oxygen until morning, no ICU). Says the best part was the pudding. Mom here before her shift. Second steroid course this fall. He was taking the orange inhaler faithfully, counter agrees, but without the spacer, which became part of a Lego project.
      Night cough 2+ per week? Y
      Limits play? Y
      Smoke in home? N
      Pets? Y, cat at grandma's
      Days missed this year: 9
      Faint end expiratory wheeze, boggy turbinates, tonsils 3+, dry patches both elbows.
      Stepping up to one inhaler for both daily and rescue use. Two new spacers given, always use one. Rinse mouth. Indoor recess when below 20 F, cold air sets him off every time. PE as tolerated, 1 puff before if needed. Self carry: [ ] yes [x] not yet.

      12/02/25 Phone. Pa Nhia Lor, community health worker
      Spoke with grandma in Hmong. She thought the red inhaler was only for mornings and has been giving leftover albuterol after school. Went over it twice. She will keep the cat out of the room where he does homework. Wants a picture sheet for the fridge. Also Thomas Street Pharmacy says plan pays for one inhaler per 30 days and rejected the second one for school, needs quantity override. We are using a sample until then. Mattress covers dropped off.

      12/10/25 Provider visit. Anselm Durocher PNP
      Tou is back after one night at the hospital (nebs, steroids, oxygen until morning, no ICU). Much better, played floor hockey the whole period. Extra puffs about twice a week. Technique 5/5, earned a sticker and negotiated a second. Lungs clear. Mom played me a phone video of him asleep, loud snoring with a couple of real pauses.
      - Increase nothing today, recheck 6 wks
      - Refer Dr. Ingrid Sathe, peds allergy/pulmonary
      - Refer ENT (Dr. Bellweather) re tonsils, may want sleep study
      - New action plan to teacher and gym
      - Renew epi before it expires, cafeteria diet form is also due

      12/11/25 Portal message from mother, 11:52 PM
      "Hi Mr Durocher, sorry so late I just got off. The bus stop is 5 blocks and he is coughing hard by the time he gets there. Pinery Bus Lines said they can pick up at the house if a doctor writes it. Also my work gave me points for the 2 days I was at the hospital with him, HR says FMLA paper will take them off and cover next time too. And his class goes to the School Forest overnight Jan 22, he really really wants to go but they have a wood stove and they make trail mix. Can he? I can't chaperone. Thank you for everything you guys do."
      Reply 12/12, D. Wojcik RN: "Never too late! Put the work form in his backpack. Bus letter is on Anselm's list. We think he can go if an adult is trained on both medicines, he sleeps in the cabin without the stove, and the trail mix is nut free. I will write to the forest director, Mr. Haugen."

      Next pass to be sent: 01/20/26, 9:15, not during math per teacher

  - id: c-04
    split: test
    setting: college health service
    age: 20
    sex: female
    ordinary:
      - The patient has infectious mononucleosis.
      - The patient has an enlarged spleen.
      - The patient must not lift more than 10 pounds.
      - The patient is allergic to sulfa antibiotics.
      - The patient takes levothyroxine.
      - The patient needs a reduced course load.
    text: |
      Harkness College Student Health Cottage
      Canton, New York - 315-555-0150 - "Be well, Herons"
      Encounter history generated 03/06/2026

      Student ........ Eleni Laskaris
      Born ........... 08/19/2005 (20), female
      Student no. .... H0041276, class of 2028, geology
      Residence ...... Tolliver Hall 304, top bunk
      Varsity ........ Y, rowing
      Campus job ..... dining hall dish room, 8 h/wk
      Coverage ....... Granite Harbor EPO (parent plan, New Hampshire); student plan waived
      Emergency ...... Stavros Laskaris, father, 603-555-0126
      Portal ......... student; mother Voula Laskaris has proxy login
      Home doctor .... Dr. Annika Rourke, Dover NH

      Allergies: sulfa antibiotics (Bactrim, rash and lip swelling at 13)

      Problems
      B27.00 Infectious mononucleosis, EBV
      R16.1 Splenomegaly
      J35.1 Tonsillar hypertrophy
      E06.3 Hashimoto thyroiditis, since 2022
      E86.0 Dehydration (resolved)

      Medications, current
      levothyroxine 75 mcg every morning, empty stomach
      ibuprofen 400 mg q6h PRN
      benzocaine lozenges PRN (self care cart)
      Medications, past
      dexamethasone 10 mg IV once, 02/14/26, ED
      prednisone 40 mg daily x 3 days, finished 02/17/26
      ondansetron 4 mg ODT, stopped 02/23/26

      Entrance immunizations
      MMR #1 09/2006, #2 08/2010 ...... met
      MenACWY 08/2016, 09/2021 ........ met
      MenB 06/2024, 07/2024 ........... met
      Tdap 08/2016 .................... booster due this summer
      Flu ............................. 10/2025, gym clinic

      Lab and imaging
      02/11 rapid strep neg, throat cx neg, Monospot POSITIVE
      02/11 WBC 13.8, lymphs 61% (18% atypical), Hgb 13.1, plt 162
      02/14 EBV VCA IgM pos, EBNA neg. BUN 22, Cr 0.9, K 3.7
      02/14 US abdomen: spleen 15.6 cm, no hematoma or free fluid
      03/04 WBC 7.1, plt 231, ALT 29, TSH 2.6

      Ht 70 in. Wt 158 lb (Sept team physical), 151 lb (02/23), 153 lb (03/04).

      WED 02/11/2026 | Sick visit | Corinne Abelard FNP
      Sore throat template
      Days of symptoms: 6
      Fever [Y]  Cough [N]  Drooling [N]  Trismus [N]  Rash [N]  Sick roommate [N]
      Eleni fell asleep in our waiting room, and before that in Mineralogy. Did a 6k erg test Monday anyway. T 101.8, HR 98, sat 99%. Tonsils 3+ with gray exudate, uvula midline, big tender posterior nodes, puffy eyelids. Spleen tip palpable. Monospot turned before I had finished washing my hands. No antibiotics. Fluids, ibuprofen, rest, don't share bottles. Out of practice. Go to the ED for belly or left shoulder pain, or trouble breathing or swallowing. Sick tray ordered from dining.

      SAT 02/14/2026 | After hours line | J. Thibodeau RN
      Roomate calling 2140, student cannot swallow water, spitting into a cup, voided once today, ache under L ribs. Voice muffled. Advised ED now. Ambulance took her to Grasse River Hospital. Addendum Sunday: 2 L saline, dexamethasone, ultrasound as above, no abscess. Watched overnight and back in dorm by noon, drinking. Dean on call aware she is back.

      MON 02/23/2026 | Recheck | Corinne Abelard FNP
      Fever [N]  Cough [N]  Drooling [N]  Trismus [N]  Rash [N]  Sick roommate [N]
      Eating again, mostly mashed potatoes. Sleeping 13 hours. Tonsils 2-3+, no exudate. Spleen still 2 cm below margin, mildly tender. Has missed 8 class days and two labs. Turns out she is still climbing to the top bunk, and slipped once. Please no. Asked Res Life for a lower bed, they want a form. Throat lozenges refilled, she prefers the honey ones.

      WED 03/04/2026 | Team physician | Gideon Marchetti-Oyelowo MD
      Four weeks from onset. Better but wiped out by early afternoon, manages two classes and then naps. Afebrile, BP 108/66, HR 68. Nodes smaller. I can still feel the spleen. Thyroid dose is right so that is not the fatigue.
      Clearance: [ ] full  [ ] non-contact  [x] NOT cleared
      No rowing, erg or weight room. No lifting over 10 lb, which rules out dish racks and carrying boats. Walking is encouraged. Re-examine 03/25, graded return over 3 wks if nontender and not palpable. She should not go on the Georgia training trip 03/14. Recommend dropping from 17 to 12 credits, with extensions in the rest. Tonsils remain large and she reports four strep infections last year, so ENT opinion at home in May (Dr. Pruitt-Nakai, Portsmouth). Wisdom teeth were booked for spring break with Dr. Szabo, I would push that to summer and will tell his office why. She took all this well, until the part about Georgia.

      THU 03/05/2026 | Portal, proxy message
      Voula Laskaris wrote: "Hello, this is Eleni's mother again. She tells me 'it's fine Ma' so I am asking you. Is the spleen going to go back down by itself? Can she take the bus home for break, six hours, with that enormous duffel, or should her father come? We have also had a statement from Granite Harbor denying the overnight stay as out of network and not an emergency. She couldn't swallow! They said a letter from whoever sent her would help. The airline ticket has trip insurance and they have a form too. I mailed soup base, please tell her to go to the mailroom."
      C. Abelard replied: "Yes, it nearly always settles over several weeks. A ride would be better, and Dad carries the duffel. We will write to Granite Harbor, since our nurse sent her in. Soup message delivered."

      FRI 03/06/2026 | Office | Bev
      Waiting on signatures: Dean Farrokhzad (course load, drop deadline 03/13), Res Life bed form, dining supervisor Mr. Gagnon, Wayfarer trip claim 55-20981, insurer appeal. Athletic trainer Jo would like the return steps when ready. Student has our thermometer.

      Booked: 03/25/2026 1:30 PM, Dr. M-O. Please cancel 2 hours ahead if you cannot attend.

  - id: c-05
    split: dev
    setting: paediatric gastroenterology practice
    age: 17
    sex: male
    ordinary:
      - The patient has Crohn's disease.
      - The patient receives infliximab infusions.
      - The patient must not receive live vaccines.
      - The patient must avoid NSAIDs.
      - The patient needs unrestricted bathroom access.
      - The patient has iron deficiency anemia.
    text: |
      BLUE HERON PEDIATRIC GI ASSOCIATES | Dearborn, Michigan | T 313-555-0194 F 313-555-0195
      Chart Summary + Recent Activity | 07/18/2025

      KASSAB, RAMI N | M | 12/09/2007 | 17 yrs | MRN 771-304
      Guarantor: Nabil Kassab (father)
      Proxy on portal: Hala Kassab (mother)
      Other contact: Dalia Kassab (sister, 24, drives him to infusions)
      Ins: Great Lakes Tradesmen Health, ID GLT0982261. Specialty Rx: Corvane
      PCP: Eugenia Stamper DO
      Graduated HS June. Starts Keweenaw Polytechnic 08/25, nine hours away.

      Allergies/intolerances: NKDA. Avoid NSAIDs (Crohn's). Lactose, bloating.

      PROBLEM LIST
      1. K50.80 Crohn's disease of small and large intestine, dx 01/2025
      2. D50.0 Iron deficiency anemia from blood loss
      3. E55.9 Vitamin D deficiency
      4. Z79.620 Long term immunosuppressive biologic
      5. K01.1 Impacted third molars

      MED LIST
      Active: infliximab-dyyb 5 mg/kg (300 mg) IV q8wk, doses 02/04, 02/18, 03/18, 05/13, 07/08
      Active: vitamin D3 2,000 units daily
      Active: acetaminophen 650 mg PRN
      Active: nutrition shake, 2 daily
      Ordered: ferric carboxymaltose 750 mg IV x 2, a week apart
      Inactive: prednisone 40 mg taper (01/22 to 03/25/25); ferrous sulfate 325 mg (quit 04/2025, cramps and nausea)

      FLOWSHEET       01/14    05/13    07/08
      Weight kg       54.1     60.3     58.6
      Height cm       175.0    175.4    175.5
      Hgb             9.8      11.6     10.9
      Ferritin        6        14       9
      CRP mg/L        48       4        19
      Albumin         3.0      4.0      3.6
      Calprotectin    1,840    210      760
      25-OH D         14       --       28

      07/08 infliximab trough 2.1 mcg/mL (LOW), antibodies not detected. C. diff neg.
      01/21 EGD/colonoscopy: deep ulcers terminal ileum and R colon, granulomas on path.
      01/28 MR enterography: 15 cm ileal thickening, no stricture, fistula or abscess.
      Pre-biologic checklist 01/2025: [x] QuantiFERON neg  [x] varicella immune  [x] baseline CMP

      VACCINE        LAST       NOTE
      MMR, VZV       2012       complete. NO LIVE VACCINES NOW
      PCV20          01/2025
      MenACWY        01/2024
      MenB           06/2025    #2 due December
      Influenza      10/2024    shot only, never the mist

      RECENT ACTIVITY (newest first)

      07/17/2025 Prior auth desk (Lorraine Pulaski)
      Dose increase DENIED, ref A-5520917, "exceeds labeled frequency." Appeal needs letter, trough, and notes. Was on hold 52 min. Expedited review is 72 hrs once they have it. IV iron approved. Separately, Copper Range Infusion near campus will take him from September but needs orders, a summary and a local GI. Faxed a request to Dr. Wendell Aho, adult GI, who will see 17 year olds if we send a proper referral. His fax is only on in the mornings.

      07/16/2025 Portal exchange
      Hala Kassab: "Dear Dr. Brandvold, I did not want to say this in front of Rami but I do not see how he can go so far away like this. The dormitory has one bathroom for the whole hall. The housing office says medical requests close August 1. Who will notice if he has a fever? His father says let the boy go. Also the oral surgeon Dr. Mercer wants to do the wisdom teeth before school and already gave us a prescription for ibuprofen 800, I did not fill it because I remembered what you said. And he will not ask his boss at the car wash for a note about breaks, so I am asking. Dalia would like to know what to watch for since she is driving him up and staying the first week."
      Dr. Brandvold: "Good catch on the ibuprofen, please don't fill it. I will write to Dr. Mercer about pain medicine and timing, midway between infusions is best. I honestly think Rami can go, and I have many patients doing well at college. We will ask for a room with its own bathroom and for flexibility on infusion days. Fever of 100.4 or more means a same day call. Let's have him make the next phone call to us himself, for practice."

      07/15/2025 Office visit (Signe Brandvold MD)
      Rami is a 17 yo with ileocolonic Crohn's, in clinical remission on infliximab. [carried from 05/13] Not so much today. Feels great for five weeks after a dose and then "the battery runs out." Before last infusion 5-6 loose stools a day, one at night, some blood, RLQ cramps. Had to leave the graduation lineup to find a bathroom. Down 1.7 kg.
      Fever N / mouth sores Y / joint pain N / eye redness N / rash N / missed doses N
      Pale, cheerful, attempting a mustache. HR 84, BP 110/66. Mild RLQ tenderness, no mass.
      Impression: losing response from underdosing, no antibodies, so the drug is worth keeping. Go to 10 mg/kg every 6 wks, next 08/19. Would rather not use more prednisone. IV iron since he failed oral. Repeat trough and calprotectin in October. Needs bathroom access without asking, at work and in exams.
      Transition readiness: [x] names his disease  [x] names his drug  [ ] knows dose  [ ] carries insurance card  [ ] books own visits

      07/08/2025 Infusion room (Marcus Oyelle RN)
      Wt 58.6. Any infection since last visit? N. 22g R AC, second try. Labs and trough drawn first. 300 mg in 250 mL NS over 2 h, no premeds, VS stable q30 min, no reaction. Up to bathroom x3 which is not like him, told Dr. B. Watched most of a movie about submarines. Sister driving.

      05/13/2025 Nutrition (Farah Siddiqui RD)
      Regained 6 kg, hooray. Halal diet, lactose free milk. Eats lentils, lamb, eggs, rice, anything his grandmother puts down. Two shakes daily, vanilla only. No need for low fiber while well. Sent home with dining hall tips and coupons. Will do a letter for campus dining if wanted.

      Scheduled: iron 07/22 and 07/29 | infliximab 08/19 (dose pending appeal) | video visit 10/14

  - id: c-06
    split: test
    setting: paediatric orthopaedic spine practice
    age: 14
    sex: female
    ordinary:
      - The patient has adolescent idiopathic scoliosis.
      - The patient had a spinal fusion on 01/13/2026.
      - The patient must not bend or twist at the waist.
      - The patient is allergic to latex.
      - The patient needs home instruction from her school.
      - The patient takes cephalexin.
    text: |
      Bayou Teche Children's Bone & Spine
      Lafayette LA   337-555-0107
      POST-OP PACKET / CHART COPY   02/04/2026   page 1 of 1

      Name: Celestine Joubert ("Cece")     Sex: F     DOB: 06/30/2011     Age: 14
      Record: BT14-2290     Grade 9, Vermilion Prairie High
      Mom: Monique Joubert, 337-555-0171 (portal: YES)
      Dad: Alcide Joubert, offshore 14 on/14 off, Gulfmark Tidewell Services (portal: YES)
      Also brings her: Odile Broussard, grandmother (portal: NO)
      Insurance: Pelican Shield PPO 6621-09     Pediatrician: Dr. Hanh Trinh

      ALLERGIC TO: LATEX (hives, swollen lips at dentist). Morphine makes her itch, not a true allergy.

      Diagnoses
      M41.124 Adolescent idiopathic scoliosis, thoracic
      Z98.1 Arthrodesis status, T4-L1
      T81.41XA Superficial incisional infection
      D62 Acute blood loss anemia, improving
      K59.03 Drug induced constipation, resolving

      Taking now
      * cephalexin 500 mg four times a day x 10 days, 01/29 through 02/07
      * acetaminophen 650 mg every 6 hrs as needed
      * ibuprofen 400 mg every 8 hrs as needed
      * ferrous sulfate 325 mg daily
      * polyethylene glycol 17 g daily
      No longer taking
      * oxycodone 5 mg, last dose 01/22, leftovers to pharmacy drop box
      * methocarbamol 500 mg, stopped 01/27
      * TLSO brace, 2024 to 10/2025

      Growth and curve
      04/08/25   157 cm   45.0 kg   Cobb 41   Risser 2
      10/14/25   159 cm   47.2 kg   Cobb 54   Risser 3
      02/03/26   162 cm   45.8 kg   Cobb 14   postop

      Results
      11/05/25 MRI whole spine: normal cord, no syrinx.
      Hgb 13.2 preop, 8.9 on 01/15, 10.8 on 02/03.
      01/29/26 wound swab: Staph aureus, methicillin sensitive. WBC 8.4, CRP 14 mg/L.
      02/03/26 CRP 4. Standing films: rods and screws in good position, shoulders level.

      Vaccines per registry: Tdap 07/2022, MenACWY 07/2022, flu 11/2025. Up to date? Y

      [01/16/2026] DISCHARGE NOTE, Emeka Thibeaux MD
      R thoracic curve progressed despite faithful bracing. Posterior instrumented fusion T4-L1 on 01/13/2026, latex free room. EBL 550 mL, cell saver returned, no bank blood. Neuromonitoring stable throughout. Drain out POD 2. Did stairs with PT this morning and is going home POD 3 with a stuffed crawfish from the night nurses. No bending or twisting at the waist and no lifting over 10 lb for 12 weeks. Log roll. Walk every two hours while awake. No tub or pool. Diet as tolerated.

      [01/21/2026] HOME PT, Garrett Fontenot PT, Acadiana Home Therapy
      Raised house, 7 steps, one rail. Walks 300 ft with standby assist. Sitting tolerance 20 min. Needs help with socks, hair washing, getting off the low toilet. Sleeping in Pawpaw's recliner.
      Equipment in home: shower chair [x]  raised toilet seat [ ]  reacher [x]  hospital bed [ ]
      Toilet seat never came, Evangeline Medical says order was missing a diagnosis. Latex free bands only. Large friendly dog is the main fall hazzard. 2x/wk for 3 wks.

      [01/28/2026] PORTAL
      Monique Joubert, 7:14 PM: "Hey y'all, sending 2 pictures. The bottom inch of her incision is red and there was a spot of yellow on her pajama top, about like a dime. No fever, I took it three times. She says it doesn't hurt more than the rest. Am I being crazy? Alcide goes back out next Wednesday and I go back to the bank on the 9th so my mama will have her during the day, and she is already asking me what she's allowed to put on it. She wants to use Mercurochrome, I don't even know where she got it."
      Renata Sills RN, 7:40 PM: "Not crazy. Come at 8 tomorrow. Dry gauze tonight and nothing else on it, with love to your mama. Fever over 101 or a lot of drainage, go to the ER and have them page us."

      [01/29/2026] WOUND CHECK, Linh Arceneaux PA-C
      Fever N   Chills N   Worse pain N   Drainage Y   Numbness or weakness N
      2 cm of redness at the distal end around a spitting suture, bead of pus, cultured. Suture removed. Does not probe deep, no fluctuance. Dr. T looked too. Start cephalexin, daily dry dressing, margins inked. Photo by portal every day.

      [02/03/2026] THREE WEEK VISIT, Emeka Thibeaux MD
      R thoracic curve progressed despite faithful bracing. Cece is delighted to be 3 cm taller and has informed her cousin. Wound is dry, redness gone. Strength 5/5, sensation normal apart from the expected numb strip by the scar. Appetite coming back. Sits 35 minutes, then has to lie down, so not ready for a school day.
      Finish the antibiotic. Same spine precautions until 04/07.
      School: [x] homebound instruction through 02/27  [x] half days from 03/02  [x] second set of books  [x] leave class early  [x] no PE  [ ] regular bus
      Clarinet is fine now, seated. No marching or color guard until 6 months. No riding on a float this Mardi Gras, I am sorry, watching from a chair is allowed. Put off her dental cleaning until April; Dr. Guidry's office asked whether she needs antibiotics beforehand and we owe them an answer. Outpatient PT at 6 wks.

      [02/04/2026] OFFICE NOTE, Tee
      Parish homebound coordinator Mrs. Comeaux needs the physician form, and transportation has its own for the van. Pelican Shield denied the neuromonitoring claim as not preauthorized, billing wants a necessity letter. Dad's leave form for January still unsigned. Grandmother called for a written list of do's and don'ts, mail it, she doesn't do computer. Resent toilet seat order? NOT YET. Family brought king cake, it's in the break room.

      Return 02/24/2026 and 04/07/2026 with standing films.

  - id: c-07
    split: dev
    setting: university student health centre
    age: 22
    sex: male
    ordinary:
      - The patient has focal epilepsy.
      - The patient takes extended-release levetiracetam.
      - The patient must not drive.
      - The patient must not work at heights.
      - The patient is allergic to cefaclor.
      - The patient needs a crown on a broken front tooth.
    text: |
      SANGAMON PRAIRIE UNIVERSITY / WELLNER STUDENT CLINIC / Decatur IL / 217-555-0122
      Continuity printout 11/14/2025 15:06

      [Demographics]
      Kuruvilla, Nikhil Thomas. M. 22 y. DOB 04/05/2003. UID 660-21-884.
      Senior, civil engineering. Off campus, 2 housemates. Intern 12 h/wk, Halvorsen Bridge & Survey.
      Student plan (Academic Mutual Gold) Y. Health fee paid Y.
      Notify: Susan Kuruvilla, mother, Des Plaines, 847-555-0139. Portal delegate: mother.
      Local contact: Anjali Mathew, girlfriend, 217-555-0181.

      [Allergies]
      cefaclor: hives and swollen joints as a toddler

      [Problems]
      G40.209 Focal epilepsy with impaired awareness seizures, not intractable
      S02.5XXA Fracture of tooth, #8
      S01.512A Tongue laceration, healed
      H52.13 Myopia

      [Meds]
      levetiracetam ER 500 mg, 3 tabs (1,500 mg) nightly, since 11/04/25, on 14 day bridge supply
      midazolam nasal 5 mg for seizure over 5 min, may repeat once after 10 min
      multivitamin
      STOPPED levetiracetam IR 750 mg BID (10/13 to 11/04/25), daytime sleepiness, missed AM doses
      STOPPED diphenhydramine OTC, told to avoid

      [Results]
      10/12/25 Na 139, glucose 104, Ca 9.4, Mg 2.0, Cr 0.96, CK 410 (H), lactate 5.1 then 1.2
      10/12/25 CT head normal. ECG sinus 88, QTc 409.
      10/22/25 EEG sleep deprived: left anterior temporal sharp waves
      10/27/25 MRI brain 3T seizure protocol: normal
      11/11/25 levetiracetam 19 mcg/mL (12-46), CBC normal

      [Vitals]
      08/2022 entrance 178 cm, 68 kg
      10/15/25 178 cm, 73 kg, 122/76, P 72
      11/11/25 73.4 kg, 118/74, P 66

      [Immunization compliance]
      MMR x2 ........ Y
      MenACWY ....... Y 2019
      Tdap .......... Y 10/12/25 (ED)
      Influenza ..... Y 11/11/25
      Registration hold N

      [Notes]

      #1  10/15/25  ED follow-up  Philippa Strand MD
      Nikhil was up most of two nights finishing a steel design project, and on Sunday 10/12 in the library he stopped mid sentence, smacked his lips, then stiffened and shook for about 2 minutes. Hit the table going down. Classmate timed it, bless her. Confused for half an hour. ED loaded levetiracetam and sent him out on it. With some digging: since summer he has had four or five spells of a rising stomach feeling and deja vu, after which Anjali says he "buffers" for a minute. So this was not the first seizure, only the first big one.
      Febrile seizures as child Y (one)   Head injury N   Meningitis N   Fever N   Tobacco N   Caffeine Y, 3 energy drinks/day
      Neuro exam normal. Side of tongue healing. Upper R front tooth broken across, pulp not exposed.
      Safety counseling:
      (x) no driving until 6 months seizure free and neurology agrees
      (x) no ladders, scaffolds or other heights
      (x) no swimming alone, showers not baths
      (x) 8 hours sleep
      (x) first aid sheet for housemates
      EEG, MRI, neurology. Bus pass is included in fees, news to him.

      #2  11/04/25  Outside consult, abstracted by R. Quill RN
      Dr. Casimir Oduya, Macon Neurology, by video. Impression L temporal focal epilepsy, MRI negative. One small spell 10/24 after a missed morning dose. Nodding off in his 9 AM class. Changed to ER at bedtime, rescue spray prescribed. Driving clock restarts from 10/24. Suggests establishing with an epilepsy center wherever he lands after graduation. Seizure diary app reccomended.

      #3  11/10/25  Pharmacy window  Bao Lindgren PharmD
      ER tablets rejected, code 75, PA required, plan prefers IR. Gave 14 day bridge on 11/04 so he RUNS OUT 11/18. Must not have a gap. Has IR at home as a fallback and knows how to take it. Midazolam went through. Trained him and girlfriend with the demo device. Swallow ER whole, shell may show in stool. Pillbox given (purple, all we had).

      #4  11/11/25  Office visit  Philippa Strand MD
      Nikhil was up most of two nights finishing a steel design project, and on Sunday 10/12 in the library he stopped mid sentence. Interval: no spells since 10/24. Awake in class, no missed doses on once daily. Down to one coffee. Rash N, dizziness N. Exam unchanged.
      Main worry is the internship, which is half bridge inspection from a bucket truck. His supervisor Ms. Delacroix-Webb will move him to drafting if she gets restrictions in writing. Desk work and ground level surveying away from traffic and water are fine. For the Access Office: no more than one final a day, no overnight lab shifts, make-up after any seizure, partner present in the materials lab. Dentist Dr. Yoon has a temporary on #8 and plans the crown 12/02, wants a medical clearance. Local with epi is fine, take the usual dose the night before, avoid tramadol. I will do the PA.

      #5  11/13/25  Portal, from delegate
      "Dear Dr. Strand, this is Nikhil's mother. We have tickets to Kochi on December 20 for my niece's wedding, three weeks. It is two flights and about 21 hours and he never sleeps on planes. Is it safe? When does he take the tablets with the time change? The travel agent says to carry a doctor's letter for the nose spray. My brother George, whom we are staying with, asks what he should do if it happens there, because everyone at home will try to put keys in his hand. Also I have taken the car back to Des Plaines and he is not speaking to me about it. Thank you, Susan"
      Response 11/14, R. Quill RN: "Dr. Strand says he can go. She will write out a dose schedule, a travel letter and a page for your brother. On his side, nothing in the mouth, time it. Medicines go in the carry-on. We will ask the plan for a vacation supply."

      [Pending]
      PA urgent / employer letter / Access Office by 11/21 / dental clearance / travel letter / county paratransit application, section C
      Next: 12/09/25 10:40 Strand. Neurology 02/03/26.

  - id: c-08
    split: test
    setting: sports medicine concussion clinic
    age: 17
    sex: female
    ordinary:
      - The patient has a concussion.
      - The patient has convergence insufficiency.
      - The patient must not take part in cheerleading stunts.
      - The patient needs extra time on tests.
      - The patient is allergic to azithromycin.
      - The patient needs vestibular therapy.
    text: |
      HEADS UP LEHIGH, Concussion & Sports Care
      Bethlehem, PA 610-555-0166
      Case file as of 05/08/2025

      PATIENT Yaritza Irizarry | F | 17 | DOB 01/22/2008 | #HU3318
      DATE OF INJURY 03/28/2025 | Sport related? N | Auto? Y | Work? N
      BILL FIRST Monocacy Auto Casualty, claim 25-PA-408817, adjuster Glenn Sauerwine
      BILL SECOND Valley Steelworkers Health Fund
      ATTORNEY Dana Moyer-Kress, Kress & Albright, 610-555-0113
      PARENTS Wanda Irizarry (portal proxy), Efrain Irizarry
      SCHOOL Saucon Ridge HS, 11th. Competitive cheer, flyer. Lifeguard summers.
      PCP Dr. Olumide Fashola

      ALLERGIES azithromycin (hives 2019)

      DIAGNOSES
      S06.0X0D Concussion without loss of consciousness
      G44.319 Acute post-traumatic headache
      H51.11 Convergence insufficiency
      S16.1XXD Neck strain
      V43.62XD Car passenger injured in collision with car

      MEDS
      magnesium oxide 400 mg nightly
      riboflavin 400 mg every morning
      naproxen sodium 220 mg, 1-2 tabs PRN, no more than 2 days a week
      melatonin 3 mg at 9 PM
      Discontinued: cyclobenzaprine 5 mg (04/03, groggy); ondansetron (04/10); daily ibuprofen (04/17, rebound)

      TRACKING              04/03    04/17    05/06
      Symptom score /132    64       47       29
      Near point, cm        18       15       13
      Balance errors        21       16       11
      Weight, lb            112      111      112
      Height 61.5 in (15th %ile), unchanged from preseason. BP 104/62.

      STUDIES
      03/28 CT head, St. Brendan ED: no bleed, no fracture. C-spine films normal.
      04/17 Treadmill test: symptoms up 3 points at HR 138, minute 9.
      05/06 Computer testing: verbal memory 88 (baseline 91), visual motor speed 31.2 (baseline 40.5), reaction time 0.71 (baseline 0.56).

      IMMUNIZATIONS on file from sports physical: Tdap 2019, MenACWY 2019 and 02/2024, flu declined.

      INITIAL EVALUATION 04/03/2025, Katarzyna Belmonte DO
      Yari was the belted front passenger in her aunt's Corolla, stopped at the light on Stefko, when a delivery van hit them from behind. Head went forward and then back into the headrest. Remembers all of it, including the milkshake going everywhere. Headache and nausea within the hour. Tried school Monday and lasted one period. Sitting in my exam room in sunglasses.
      LOC [ ]  Amnesia [ ]  Vomited [x] once  Seizure [ ]  Airbags [ ]
      Prior concussions: 0   Prior migraine: N   Carsick as a child: Y   Glasses: N
      Cranial nerves, strength and reflexes normal. Neck tender both upper traps, no midline tenderness. Dizzy 6/10 with gaze stability testing. L eye drifts out on convergence.
      Explained this is a concussion plus whiplash and she is expected to recover. Out of the dark bedroom please, walk 20 min daily, regular bedtime. Half days from 04/07. No cheer, gym or driving. Red flag sheet given in English and Spanish (for abuela).

      NURSE CALL 04/18/2025, Dom Petrakis LPN
      School nurse Mrs. Hartzell says she is in the health room daily after chemistry, smartboard bothers her. Two teachers never got our first letter. Refaxed. Passed on yesterday's changes from Dr. B: stop everyday ibuprofen, stationary bike 20 min at HR 120-125. Also mom reports the riboflavin turned her urine highlighter yellow, reasured.

      VESTIBULAR PT PROGRESS 05/01/2025, Imogen Achebe DPT
      Visit 7 of 8 authorized. Gaze stability up to 120 bpm for 45 sec, goal 180. Neck rotation 70 degrees each way, was 45. Dizziness Handicap 34, was 58. Supermarket aisles still bad. Reads 15 min before words double. Brock string has plateaued and I think she needs more than I can do for the eyes. Works hard, counts her reps in eights. Recommend 2x/wk for 6 more weeks.
      Goals met: 2 of 5. Home program compliant: Y.

      RECHECK 05/06/2025, Katarzyna Belmonte DO
      Yari was the belted front passenger in her aunt's Corolla, stopped at the light on Stefko. Now 5 1/2 weeks. No sunglasses! Headaches 3 days a week, 4/10, after reading. Full days since 04/28 with a rest at lunch. Sleeping 8 hrs. Behind in chem and precalc. Went to prom, wore earplugs, left at ten, says worth it.
      Return to learn step: 3 of 4.   Return to sport step: 2 of 6.
      [x] time and a half on tests  [x] printed notes  [x] breaks  [x] essential work only
      [x] bike, light jog  [ ] tumbling  [ ] stunts  [ ] driving  [ ] lifeguard duty
      Refer to Dr. Anand Weisskopf, neuro-optometry. Continue vestibular therapy. No stunts, in the air or as a base, until symptom free and testing is back to baseline. Too early to give anyone a final prognosis but the trend is good. See 05/27.

      PORTAL 05/07/2025
      From Wanda Irizarry: "Dr. B, the car insurance sent a letter that they are not approving more therapy until a peer review because 'concussions resolve in 2 to 4 weeks.' I would like them to come watch her try to read. The lawyer says she will be asking you for a narrative report. Yari has the SAT June 7 and guidance says the request for extra time has to go in this week. Coach Trish wants to know about tryouts on the 19th, if she can at least do the dance part. And the borough pool needs to know if she can start Memorial Day, they said she could work the gate instead. Last thing, my sister Nilda feels awful since she was driving, and keeps asking me if this is permanent. Maybe she would believe it from you."
      From Dom Petrakis LPN: "Got all five. Gate is fine, with shade and a chair. Marking the dance at walking speed is OK, no jumps. SAT letter goes first. Please tell your sister she is getting better at every visit."

      Forms are completed within 7 business days. Our waiting room lights are dimmed on purpose.

  - id: c-09
    split: dev
    setting: adolescent medicine practice
    age: 15
    sex: female
    ordinary:
      - The patient has Graves' disease.
      - The patient takes methimazole.
      - The patient needs a same-day blood count for any fever.
      - The patient must not do strenuous exercise.
      - The patient is allergic to shrimp.
      - The patient takes atenolol.
    text: |
      ~ Kukui Grove Teen & Young Adult Medicine ~
      Hilo, Hawaii ~ (808) 555-0148
      Patient chart, printed 9/26/2025 for Dr. review

      Kealoha, Noelani P.     15 yo girl     b. 2/8/2010     no. 10462
      Goes by: Noe
      Household: mom Leimomi (portal proxy), dad Kaipo, brother 11, Tutu (Harriet Kealoha)
      School: Wailoa High, sophomore. Paddling, hula.
      Insurance: Island Ohana Health HMO, 00418826-03
      Pharmacy: Banyan Drug, 555-0190

      Allergies
      Shrimp (hives, itchy throat). No drug allergies.

      Ongoing problems
      E05.00 Graves' disease with diffuse goiter, no storm
      R00.0 Tachycardia, improving
      H04.123 Dry eyes, both
      Z91.013 Seafood allergy
      Old problems
      L01.00 Impetigo 2023

      Medicine list
      methimazole 15 mg once daily, began 8/22/25
      atenolol 25 mg once daily, began 8/26/25
      artificial tears QID, gel at night
      epinephrine auto-injector 0.3 mg PRN, never used
      (stopped) propranolol 10 mg TID, 8/19 to 8/26/25, could not manage school dose
      (stopped) hair and nail gummies with biotin, 8/19/25, interfere with labs

      Family history: mom hypothyroid. Tutu has diabetes.

      Growth
      8/14/24   64.0 in   128 lb   pulse 68
      8/19/25   64.6 in   116 lb   pulse 124
      9/23/25   64.6 in   120 lb   pulse 92

      Labs            8/21      9/11     9/22
      TSH             <0.01     -        <0.01
      Free T4         4.6       -        2.1     (0.8-1.6)
      Total T3        438       -        226     (85-190)
      WBC             5.4       6.8      5.9
      ANC             2,600     3,900    3,000
      ALT             28        -        24
      TSI 8/21: 6.2 IU/L (high). ECG 8/19: sinus tach 122, otherwise normal.
      Thyroid US 8/28: diffusely enlarged, very vascular, no nodules.

      Vaccine record
      Childhood series   complete
      Tdap               3/2021
      MenACWY            3/2021, booster at 16
      Flu                9/23/2025

      8/19/2025 ~ Sports physical that turned into something else ~ Joyce Matsunaga MD
      Noe came for her paddling form. On the questionnaire:
      Heart races or skips with exercise? YES
      Ever passed out? NO
      Chest pain? NO
      More tired than teammates? YES
      Eating "like two uncles" and still down 12 lb from last year. Hot all the time, took the fan from her brother's room. Handwriting has gotten shaky and she can't hold the low positions in hula, thighs give out. BP 128/58. Warm damp hands, fine tremor, smooth thyroid about twice normal with a bruit. A little stare and lid lag. This is going to be her thyroid. Labs after two days off the biotin, propranolol meanwhile, no history of wheezing.
      Form: [ ] cleared  [x] not cleared pending evaluation

      8/22/2025 ~ Phone ~ Joyce Matsunaga MD
      Labs confirm Graves. Curbsided Dr. Everett Pang, peds endocrine in Honolulu, who agrees with methimazole 15 and wants to see her in person with a formal referral. Went over it with mom and Noe on speaker (in the car, at the dump). THE RULE: any fever or sore throat, hold the pill and get a CBC that same day. Also call for yellow eyes, dark urine, rash, joint pain. Both repeated it back.

      9/11/2025 ~ Nurse triage ~ Charmaine Agbayani RN
      School health aide called, Noe has T 100.9 and scratchy throat, was about to give her a lozenge and send her back to class. Noe told them about the rule herself, good girl. They have nothing on file about it. Dad took her to the lab. ANC 3,900, strep neg. Per Dr. M just a cold, resume methimazole tonite. Needs a written school plan so this doesn't depend on a 15 year old.

      9/23/2025 ~ Recheck ~ Joyce Matsunaga MD
      Eating "like two uncles" and still down 12 lb from last year. Actually up 4 lb now. Sleeping better, fan returned. Still winded on the stairs to B building and wilts in the portables, which have no AC. Eyes gritty, and R looks slightly more prominent to me than last month.
      Missed doses N ~ Rash N ~ Jaundice N ~ Double vision N ~ Eye pain N
      BP 114/64. Tremor barely there. Goiter same. Full eye movements, lids close completely, 20/20 both.
      Coming along nicely. Same doses, labs in 4 weeks, hope to wean atenolol then. No strenuous exercise until free T4 is normal and resting pulse is under 90 off the beta blocker. So no paddling or PE running; hula hands from a chair is fine. Refer to Dr. Sunita Kamakau, ophthalmology. Skip kelp supplements and decongestants. Dentist (Dr. Ferreira) has two fillings planned and asked about epinephrine in the local; better to wait until levels are normal, will send a note.

      9/24/2025 ~ Portal
      Leimomi Kealoha: "Aloha Dr. Joyce, we got the Honolulu appointment, October 21 at 10. But Island Ohana says they won't cover the flight unless you explain why it can't be video, and a separate line for why she needs a parent along. She's 15! Also the hotel needs a leave form from me for the days I take her. Over fall break she's staying with my sister Pua in Kona and I want Pua to have the fever instructions from you on paper because she thinks everything can be fixed with noni. Kumu is asking if Noe will be able to dance by December, and Coach Sonny same thing for regatta. Mahalo for catching this. I thought she was just growing."
      Charmaine Agbayani RN: "Anybody would have thought that. We will do the travel request, Dr. Pang needs to feel her neck and measure her eyes. December is looking hopeful but no promises until the October labs. I'll put a standing CBC order at the Kona lab too."

      9/26/2025 ~ Desk ~ Kiki
      Referral packet for Dr. Pang not sent yet, needs cover letter. Eye office can do 10/14. Travel form is the green one. Mom left a bag of lilikoi for everybody, take some.

  - id: c-10
    split: test
    setting: general paediatric practice
    age: 11
    sex: female
    ordinary:
      - The patient has osteomyelitis of the right tibia.
      - The patient takes clindamycin.
      - The patient has had an infusion reaction to vancomycin.
      - The patient must not put full weight on her right leg.
      - The patient needs a wheelchair for long distances.
      - The patient needs weekly blood tests.
    text: |
      LITTLE BIGHORN VALLEY CHILDREN'S CLINIC
      Hardin, Montana     phone 406-555-0115     "Two doctors, one fish tank"
      Chart notes 05/01/2026 to 05/22/2026

      Child: Josie Rae Lefthand
      Birthdate: 09/16/2014 (11 years)   Girl   File 3-1187
      Parents: Carla and Wendell Lefthand, 406-555-0158, ranch is 26 miles out, gravel
      Portal proxy: Carla
      Daytime caregiver: aunt, Bernadine Old Coyote
      Insurance: Big Sky Educators Trust (mother teaches 2nd grade)
      School: Two Leggins Middle, grade 6

      REACTIONS: vancomycin, flushing and itching of face and chest during infusion 05/05/26. Tolerated at half speed with Benadryl. Foods: none.

      PROBLEMS
      M86.061 Acute hematogenous osteomyelitis, right tibia
      B95.62 MRSA as cause of disease
      R78.81 Bacteremia, cleared
      Z79.2 Long term antibiotics
      J30.1 Hay fever

      MEDICINES
      Current
        clindamycin 450 mg (three 150 mg caps) every 8 hours, through at least 06/16
        Lactobacillus chewable daily
        ibuprofen 300 mg every 6 hours if needed
        loratadine 10 mg in haying season
      Finished
        vancomycin IV 05/04 to 05/08
        clindamycin IV 05/08 to 05/11
        clindamycin liquid, stopped 05/13, vomited it

      GROWTH
      Age 9    133 cm   29.5 kg
      Age 10   139 cm   33.0 kg
      Age 11   145 cm   37.4 kg   (50th percentile, tracking)
      05/20    height not done   36.1 kg

      SHOTS          GIVEN?
      Kindergarten   Y  2019
      Tdap           Y  10/2025
      MenACWY        Y  10/2025
      Influenza      Y  10/2025
      COVID          N

      LABS       05/04   05/10   05/19
      WBC        16.9    9.8     7.2
      CRP mg/L   142     31      6
      ESR        68      61      37
      Creat      0.50    0.52    0.48
      Blood culture 05/04 MRSA, clindamycin susceptible, D-test neg. 05/06 and 05/07 no growth.
      MRI 05/04: proximal R tibial metaphysis marrow edema, 3 cm subperiosteal abscess, abuts growth plate. Knee joint clear.
      Echo normal. Leg doppler no clot.

      Mon 05/04/2026 SAME DAY SICK (Dr. Harlan Voskuijlen)
      Josie bumped her shin on a gate a week ago and thought nothing of it. Fever since Friday, and this morning would not stand. Dad carried her in. This is a child who finished a barrel run with a broken finger, so I believe her.
      Fever Y   Limp Y   Night pain Y   Tick bite N   Sore throat N   Other joints N
      T 103.1, HR 128. One fingertip of exquisite tenderness below the R knee, warm, swollen. Knee and hip move fine. Bone infection until proven otherwise. Called Rimrock Children's in Billings, they are expecting her. Nothing to eat on the way.

      Mon 05/11/2026 HOSPITAL SUMMARY, faxed (Dr. Mei-Ling Prewitt)
      Admitted 05/04. Drainage with cortical window 05/05 by Dr. Sorensen-Diaz. Bone and blood grew MRSA. Afebrile since 05/08. Changed to oral, no PICC required. Plan 6 wks from surgery. CBC, CRP, ESR, CMP weekly via PCP. Toe-touch weight bearing only R leg until ortho clears, fracture risk. Crutches issued, wheelchair for distance. Growth plate to be followed for 2 years. Patient verbalizes understanding Y. Valuables N/A.

      Wed 05/13/2026 PHONE (Roxanne Pretty Paint, RN)
      Mom says the liquid tastes like "a dead battery" and two doses came back up. Tried chocolate syrup already. Dr. V ok'd capsules. Had Josie practice with mini M&Ms while I stayed on the line, got it on the fourth try. Full glass of water, stay sitting up 30 min. Called to Custer Avenue Drug, they have enough for ten days and will order more. Call us for 3 or more watery stools a day or any blood.

      Wed 05/20/2026 HOSPITAL FOLLOW UP (Dr. Harlan Voskuijlen)
      Josie bumped her shin on a gate a week ago and thought nothing of it. Now day 15 after surgery and bored, wich is what I like to see. No fever. Has not missed a capsule since the switch, keeps a chart with horse stickers. Stools soft, once or twice a day.
      Incision: [x] closed  [x] dry  [ ] red  [ ] draining. Knee 0-115. Calf thinner than the left. Good for about 100 feet on crutches before her arms quit.
      CRP nearly normal. Continue. Back to school 05/26 for the last two weeks, with wheelchair, and a 2 PM dose from the office. Wound is closed so she is no risk to other children and need not be kept apart, the school secretary had asked. No PE, trampoline, or horses, and that includes just sitting on one. Refer to Dr. Abiodun Clarke at the infectious disease outreach clinic to decide the stop date. PT once ortho allows.

      Thu 05/21/2026 PORTAL
      Carla Lefthand writes: "Thanks for yesterday. A few things. The wheelchair is a loaner from the senior center and it's built for a grown man, she can't reach the wheels. Yellowstone Home Medical has a kid size with the leg rest but insurance turned it down because she 'has crutches.' The bus doesn't have a lift so the district needs a letter to send the other one. I've used all my days and need the leave form for May 4 to 22. Bernadine will have her once I'm back and wants to know what to watch for and whether to wash her towels separate. Is there any way the county nurse could draw the blood at the house? And 4-H camp is July 7, Josie wants me to ask. She also wants me to ask about the horse again. I said I would."
      Roxanne answers: "Own towel, hot wash, and good handwashing is plenty. Big Horn Visiting Nurses will come Tuesdays if we send orders. Doctor will appeal the chair. Camp is likely, send the health form. The horse is still no, but she may brush him from the chair."

      Fri 05/22/2026 FRONT (Deb)
      School med form came, needs signature before Tuesday. Closed Monday for Memorial Day. Labs 05/26, ortho with xray 06/04 in Billings, here 06/10.

  - id: c-11
    split: dev
    setting: college health and sports medicine clinic
    age: 19
    sex: female
    ordinary:
      - The patient has a deep vein thrombosis in her left leg.
      - The patient takes rivaroxaban.
      - The patient has a broken left ankle.
      - The patient must not bear weight on her left leg.
      - The patient needs a ground-floor room.
      - The patient is allergic to nickel.
    text: |
      ORRIN COLLEGE HEALTH & ATHLETIC MEDICINE   Northfield Junction, VT   x4410 / 802-555-0173
      *** ANTICOAGULATED ***   *** FALL RISK ***
      Summary prepared 02/21/2025

      JANKOWSKI, Wiktoria ("Wika")   F   19   DOB 10/03/2005   ID 2028-0519
      First year. Club ultimate. Work: library circulation desk.
      Dorm: Pruyn House, 3rd floor, elevator N
      Home: New Britain CT. Mother Beata Jankowski 860-555-0104, portal proxy Y. Brother Marek, 26, Burlington, has car.
      Insurance: Nutmeg Alliance PPO, NA55102987

      ALLERGY / SENSITIVITY
      Nickel, blistering rash from earrings and jean snaps. Implants are titanium.
      Drug allergies: none

      PROBLEM                                              ONSET
      S82.842D Displaced bimalleolar fracture, L ankle     01/21/25
      I82.432 Acute DVT, L popliteal vein                  02/10/25
      Z79.01 Anticoagulant use                             02/10/25
      R04.0 Nosebleed                                      02/16/25
      W00.1XXD Fall on icy steps

      MEDICATION
      rivaroxaban 15 mg BID with food through 03/02, THEN 20 mg daily with dinner from 03/03
      acetaminophen 1,000 mg q8h PRN
      saline nasal gel BID
      vitamin D3 1,000 units daily
      x aspirin 81 mg BID, stopped 02/10
      x ibuprofen 600 mg, stopped 02/10, do not resume
      x hydrocodone-APAP 5/325, took 6 tabs after surgery, done 01/28

      DATA
      01/21 XR: displaced lateral and medial malleolar fractures, reduced in ED
      01/24 ORIF, Dr. Lucian Marchand, Dog River Orthopedics
      02/07 XR: mortise anatomic, hardware intact. Sutures out, into boot.
      02/10 Duplex: occlusive thrombus L popliteal and posterior tibial veins. Femoral veins patent.
      02/10 Hgb 12.6, plt 301, Cr 0.71, INR 1.0, ALT 17
      02/19 Hgb 12.3, plt 288
      Ht 167 cm. Wt 62 kg (August), 61 kg (02/19, boot subtracted).
      Calf cm R/L: 35/38.5 on 02/10, 35/36.5 on 02/19

      REQUIRED VACCINES    MMR 2/2    Varicella 2/2    MenACWY 11/2021    Tdap 01/21/25    Flu 10/2024

      02/10/25 -- URGENT SLOT -- Odalys Ferrante PA-C
      Wika slipped on the unsalted steps outside her off-campus pottery class on 01/21 and is 17 days out from plate and screws. Came in only to ask if we had a bigger boot, since this one "shrank." Calf has ached for three days. Has been mostly in bed because of the stairs, friends bring food.
      Chest pain N | Short of breath N | Coughing blood N | Fever N | Prior clot N | Smoker N
      HR 82, sat 99%, T 98.4. L calf tight, warm, tender behind the knee. Incisions look good. Toes pink.
      Sent straight for ultrasound with Campus Safety, positive. Discussed with Dr. Oyama and ortho. Provoked by surgery and immobility, OK to treat as outpatient. Starter pack in hand and first dose taken here with a granola bar. Three months minimum.
      Taught: [x] never skip  [x] no NSAIDs or aspirin  [x] 911 for chest pain or breathlessness  [x] any head bump goes to ED  [x] wallet card

      02/16/25 -- ON CALL RN -- T. Beaudry
      Sunday 0715. Nosebleed R side, radiator heat, room "like a toaster." Was tipping head back. Coached to lean forward and pinch, stopped at 12 min. Not dizzy. No other bleeding. Take morning dose as usual. Saline gel, borrow humidifer from us Monday. RA was with her.

      02/17/25 -- PORTAL -- proxy
      Beata Jankowski: "Good evening. I am sorry for my long message. Wiktoria tells me she goes up the stairs sitting down, backwards, three floors, and now with blood thinner. What if there is a fire? I called the housing and they say they have nothing from a doctor. Second, the pharmacy says the next bottle, the 20, needs authorization and the insurance wants warfarin. She cannot be going for blood tests in the snow. Third, we have spoken to a lawyer, Mr. Aldous Finch, about the steps, and he will write to you. Fourth, we have tickets to Krakow on April 12 for her grandmother's 80th birthday. Should I cancel? Marek can come on weekends if you tell him what she needs."
      O. Ferrante, 02/18: "Please don't apologize. I did not know housing had not moved her and I agree about the stairs. We will handle the authorization. Hold on to the tickets, Dr. Oyama will talk about the flight tomorrow. Have Marek message or call and we'll give him a list."

      02/19/25 -- PHYSICIAN VISIT -- Kenji Oyama MD
      Came in only to ask if we had a bigger boot, since this one "shrank." Calf has ached for three days. TODAY: calf softer, pain 2/10, no more nosebleeds, no missed doses (alarm is a duck quacking). Two small bruises from the crutches. Lungs clear, HR 74, BP 112/70.
      DVT: improving. Dose steps down 03/03, wrote it on her boot. Treat to at least 05/10. Hematology, Dr. Rosalind Achterkirk, to confirm stopping and advise on hardware removal later. Flying at two months on treatment is reasonable, aisle seat, stocking, wheelchair at the airport.
      Ankle: non weight bearing until ortho on 03/07. Knee scooter presses right on the clot and hurts, so rent a wheelchair with elevating leg rest from Green Mountain Mobility.
      Campus: needs a ground floor room with a shower seat, this week. Door to door van. Library job OK seated with leg up, no shelving. No ultimate while anticoagulated. Geology field lab needs an alternative.
      She has a dental cleaning over break, no need to hold the drug, Dr. Pasternak should just be told.

      02/21/25 -- CARE COORDINATOR -- Fern Whitlow
      Housing has Alcott 102 open, needs provider letter by Monday noon. Van form started. PA questions printed, she has tablets through 03/11. Letter from Finch & Daigle arrived asking for a summary of injuries and prognosis. Professor Ndiaye emailed about the lab. Crutch ice tips came in, student will send a friend.

      Upcoming: 03/05 nurse check + CBC; 03/07 ortho; hematology not yet booked

  - id: c-12
    split: test
    setting: paediatric pulmonology practice
    age: 16
    sex: male
    ordinary:
      - The patient has had a recurrent collapsed left lung.
      - The patient had lung surgery on 10/29/2025.
      - The patient must not play the trumpet until 12/10/2025.
      - The patient must never scuba dive.
      - The patient is allergic to penicillin.
      - The patient must not lift more than 15 pounds.
    text: |
      Piedmont Young Lungs, P.A.
      Two Larkspur Court, Greensboro NC 27408 / 336-555-0129
      CLINICAL RECORD EXPORT (11/20/2025)

      Pt name: LITTLEJOHN, AMARI D.
      Sex/age: M / 16          Birth date: 07/11/2009          Pt ID: PYL-8803
      Responsible party: Denise Littlejohn (mother), portal proxy active
      Second contact: Rev. Curtis Littlejohn (grandfather), 336-555-0187
      Carrier: Old North Benefit Plan, ONB 44120763
      Pediatrician: Sheila Raghunathan MD
      School: Benbow Park HS, 11th, marching band section leader
      Employer: Harvest Barn Grocery, bagger and carts

      Allergy list: PENICILLIN (hives and facial swelling, age 4). Tolerated clindamycin in OR.

      Problem list
      (1) J93.11 Primary spontaneous pneumothorax, left, 08/2025 and 10/2025
      (2) Z48.813 Aftercare following surgery on respiratory system
      (3) G89.12 Acute post-thoracotomy pain, port site
      (4) J30.2 Seasonal allergies

      Medication list
      acetaminophen 650 mg q6h as needed
      lidocaine 4% patch, beside the scar, 12 h on 12 h off
      fexofenadine 180 mg daily spring and fall
      Completed/stopped: oxycodone 5 mg (8 tabs, last 11/04); senna (11/06); ketorolac (inpatient only)

      Growth
      07/2023   169 cm   52 kg
      07/2024   178 cm   58 kg
      09/2025   184 cm   64 kg   height 91st %ile, BMI 18.9
      11/2025   184 cm   63 kg

      Immunizations
      Tdap 08/2020 [Y]   MenACWY 08/2020, 07/2025 [Y]   Flu 11/18/25 [Y]   MenB [N, discuss w/ PCP]

      Imaging and tests
      08/14/25 CXR: L pneumothorax 3.2 cm at apex. Aspirated in ED, resolved by 08/21.
      10/27/25 CXR: large L pneumothorax, no shift.
      10/28/25 CT chest: cluster of L apical blebs to 11 mm. Right lung clear. No cysts elsewhere.
      10/29/25 Pathology: subpleural blebs, reactive pleuritis, benign.
      11/01/25 WBC 8.9, Hgb 13.8.
      11/18/25 CXR: fully expanded, staple line at apex, no effusion.
      Spirometry deferred until 3 months postop.

      === Encounter 09/09/2025, new patient, Ambrose Kittredge MD ===
      Amari is a tall, courteous trumpet player who got a stabbing left chest pain at band camp while, he wants it known, standing still and not even playing. ED drew the air off and he went home next morning. Feels normal now.
      Asthma N / Chest injury N / Smokes or vapes N / Recent flight N / Grew fast Y
      Sat 99%. Breath sounds equal. Chest wall, joints and heart exam normal.
      Told him and mom that about half of teenagers get a second one, and if so we would call the surgeons. Back to band 09/15. Sudden chest pain or breathlessness means ED, and don't drive yourself.

      === Outside record 11/01/2025, discharge, Folasade Whitcombe MD, pediatric surgery ===
      Recurrent L pneumothorax, onset in history class 10/27. Transferred by ambulance from urgent care. Pigtail placed, persistent air leak. VATS apical wedge resection and mechanical pleurodesis 10/29/2025. Uncomplicated. Tube out 10/31, post pull film stable. Ambulating, room air, pain controlled. Incentive spirometer 10x hourly. May shower. No lifting over 15 lb x 6 wks. Follow up surgery and pulmonary.

      === Telephone 11/07/2025, Nadine Proffitt RRT ===
      Grandfather calling, has Amari days this week. Reports a numb, burning strip along the ribs when his shirt touches. No SOB, no fever, sat 98 on the church's oximeter. Spirometer 2,750, up from 1,500. Per Dr. K sounds like an irritated rib nerve, common, try OTC lidocaine patch, not on the incision itself. Rev. Littlejohn would apreciate something in writing on which pains are ordinary and which mean go.

      === Encounter 11/18/2025, follow-up, Ambrose Kittredge MD ===
      Amari is a tall, courteous trumpet player who got a stabbing left chest pain at band camp. Well, he was in the wrong half. Twenty days postop, back at school since 11/10, walking a mile. Burning is 2/10 with the patch. Has been fingering his parts on a pencil. Admits to buzzing the mouthpiece "one time."
      RR 14, sat 99%, BP 116/70. Three port sites healed. Good air entry to the apex.
      ACTIVITY SHEET
      Walking, stairs ............ OK
      Trumpet .................... NO until 12/10/2025, then 10 min long tones and build up
      Lifting over 15 lb, carts .. NO until 12/10
      PE, running ................ NO until 12/10
      Airline travel ............. OK from 12/10 if repeat film is clear
      Scuba ...................... NEVER
      Recurrence on this side is now roughly one in ten or less. Right side could still do it. Rolling backpack, he is appalled. If the rib pain is still there in January, refer to Dr. Iqbal at the pain clinic for a nerve block. Oral surgeon Dr. Stancil had planned wisdom teeth with nitrous in December: no nitrous, and I would rather he wait until February.

      === Portal thread 11/19/2025 ===
      [Denise Littlejohn] "Dr. Kittredge, thank you for yesterday. The band flies to Orlando December 28 for the bowl parade and Mr. Faison says the district nurse has to have a clearance and an emergency plan or he can't get on the plane. There's a snorkel and dive thing at the aquarium on the schedule too. He has an All-District audition December 6 that he'll miss, and they allow a late recording with a medical letter. His store manager needs his limits or they'll take him off the system. And Old North is refusing the ambulance from urgent care, says he could have gone by car. With a collapsed lung! I'm trying to stay sweet about it. Please tell me what you need from me."
      [N. Proffitt RRT] "Just the district form and the denial letter, a photo is fine. He watches the dive from the dry side. Film is ordered for 12/09, walk in any time, and we will finish the clearance once we see it. And please hide the mouthpiece."

      Next appointment 12/09/2025 4:00 PM. Spirometry 02/03/2026.
      This document was produced in part with voice recognition.

  - id: c-13
    split: dev
    setting: school-based health centre
    age: 14
    sex: male
    ordinary:
      - The patient is allergic to yellow jacket venom.
      - The patient must carry two epinephrine auto-injectors.
      - The patient is due to start venom immunotherapy.
      - The patient has celiac disease.
      - The patient needs gluten-free meals.
      - The patient takes ferrous sulfate.
    text: |
      BULLDOG WELLNESS ROOM - Tieton Flats High School
      operated by Orchard Country Community Health, Yakima County WA - 509-555-0136
      STUDENT CHART  |  10/24/2025

      Last: Juarez-Lemus   First: Mateo   Sex: M   DOB: 12/18/2010   Age: 14   Gr: 9
      Chart: BW-2291   Advisory: Mr. Stroud   Activities: FFA, cross country
      Mother: Araceli Lemus, 509-555-0162, sorter at Naches Crest Fruit   Portal proxy (Y)
      Father: Rogelio Juarez, orchard foreman   Portal proxy (N)   Prefers Spanish (Y)
      Adult brother: Ivan, 21, drives to appts
      Plan: Evergreen Growers Health 7719-0043   We are PCP (Y)

      LIFE THREATENING CONDITION ON FILE (Y)
      Allergies: YELLOW JACKET sting, anaphylaxis 09/11/25. Medication allergies (N). Latex (N).

      Problem list
      Z91.038 Insect allergy status
      T63.461D Toxic effect of wasp venom, accidental, subsequent
      K90.0 Celiac disease, biopsy 2023
      E61.1 Iron deficiency
      M92.521 Osgood-Schlatter, right

      Med list
      epinephrine auto-injector 0.3 mg, carries two, spare in main office
      ferrous sulfate 325 mg every other morning, since 10/09
      cetirizine 10 mg PRN itch, NOT a substitute for epi
      vitamin D 1,000 units daily
      Off list: prednisone 40 mg x 3 days (ED, done 09/14); famotidine 20 mg (done 09/14)

      Growth
      03/2023   143 cm   32 kg     at celiac dx
      09/2024   153 cm   41 kg
      10/2025   162 cm   49.5 kg   catching up nicely

      Immunization status: COMPLETE
      DTaP x5 | IPV x4 | MMR x2 | VAR x2 | Tdap 01/2022 | MenACWY 01/2022 | flu 10/07/25

      Results
      09/11/25 tryptase in ED 24.6 (H)
      10/07/25 baseline tryptase 4.1, normal
      10/07/25 venom IgE: yellow jacket 18.2, paper wasp 0.9, honeybee <0.10
      10/07/25 tTG-IgA 31 (H), was 9 last spring and >100 at dx
      10/07/25 Hgb 13.0, MCV 80, ferritin 11 (L), TSH 1.7

      09/11/25 3:52 PM   EMERGENCY RESPONSE   Gwen Tollefson RN
      Radio call from Coach Abara. Stepped on a ground nest by the canal on the practice loop, stung x3 on the L calf. When I got there with the cart (about 6 min) he had hives to the neck, hoarse, wheezing, vomited once, said things were going gray. BP 82/48, HR 130.
      (x) stock epi 0.3 R thigh 3:59
      (x) 911
      (x) flat, legs up
      (x) second epi 4:05
      (x) parent called
      BP 104/60 and talking when medics arrived. Observed overnight at the hospital. Stung once before at 10 with only swelling. Grounds crew told about nest. Need to reorder stock pens. One shoe still out there somewhere.

      10/07/25   OFFICE VISIT   Lucinda Yazzie-Holt ARNP
      Mateo is here third period, happy to miss a quiz. Fully recovered from the sting and a bit of a celebrity. Pens were in his locker, not on him, so we had a talk and he picked out a running belt. Demonstrated trainer correctly. Approved to self carry (Y) self administer (Y).
      Other thing: stomachaches and loose stools 2-3 days a week since school began, legs feel heavy on runs. Home is strictly gluten free, corn tortillas, own toaster. At school he has been eating the cafeteria fries and "just the inside" of the burrito. His diet form never came over from the middle school.
      Belly soft, lungs clear, no rash, tender bump below R knee as before. Labs drawn. May run with a partner, on the track or roads, no canal loop until hard frost.

      10/09/25   RESULT CALL   Marisela Ochoa MA
      Reached mom on her break, in Spanish. Celiac number is up, iron low. Start iron every other day with juice, not milk. Pharmacist at Cowiche Drug checked the brand is gluten free. Recheck in January. She will pack lunches untill the kitchen is set up.

      10/21/25   OFFICE VISIT   Lucinda Yazzie-Holt ARNP
      Fully recovered from the sting and a bit of a celebrity. Pens on him today (Y)! Stomach better on packed lunches. Saw allergist Dr. Bertrand Oyelaran-Finch on 10/16, who recommends venom shots, weekly build-up for about four months, then monthly for 3 to 5 years. That takes the risk of another bad reaction from around half to under 5%. First shot 11/06 if authorized. Must be given at his office, 30 minute wait, no hard running afterward that day.
      To do:
      ( ) Diet prescription to Mrs. Kowalke in food service, including shared fryer
      ( ) 504 plan, and excuse for Thursday afternoons
      ( ) Emergency plan for bus driver and coach
      ( ) Update to Dr. Hsu, GI in Seattle, overdue for yearly visit
      ( ) Plan denied second twin pack as over limit; appeal, family has none at home when he forgets the belt

      10/22/25   PORTAL   from Araceli Lemus
      "Hello Mrs. Lucinda, Ivan is helping me write this. Mateo wants to go to the FFA leadership camp in November, 2 nights, and the advisor Ms. Brandt gave us a health paper. Who will check the food there? Also on Saturdays he helps his dad with the bins and there are many wasps on the fallen apples. My husband says he will be careful but I want you to write to him in Spanish what to do, because he thinks you give the Benadryl first and wait. For the shots every week I have to leave early and my supervisor needs the family leave form. The insurance also has a ride service for when Ivan works but they need a doctor to sign. Thank you for what the nurse did that day. I am sending tamales Friday, they have no wheat."
      Reply 10/23, G. Tollefson RN: "Epinephrine FIRST, then 911, always. We will put that in a letter for Mr. Juarez, and he can come practice with the trainer any morning. No orchard work until the wasps are gone please. I will call the camp cook. Friday is now my favorite day."

      Next pass: 11/18/25 period 3. Labs 01/13/26.

  - id: c-14
    split: test
    setting: paediatric cardiology practice
    age: 17
    sex: female
    ordinary:
      - The patient has supraventricular tachycardia.
      - The patient takes nadolol.
      - The patient is scheduled for a catheter ablation on 06/16/2026.
      - The patient is allergic to acrylic adhesive.
      - The patient must not swim without a dedicated observer.
      - The patient must avoid decongestants.
    text: |
      SMALL HEARTS OF THE SIERRA
      Pediatric & Teen Cardiology, Reno NV, 775-555-0110
      Chart review copy - 05/15/2026

      IWASAKI, Hana Louise  *  F  *  17 y 7 m  *  DOB 10/12/2008  *  SH-06127
      Father: Glenn Iwasaki, 775-555-0144 (PORTAL PROXY, prefers messages)
      Mother: Colette Iwasaki, flight attendant, often away
      Insurance: Silver Basin Select, SB2209914, referral required Y
      Referring: Tomasz Wieland MD, Truckee Meadows Family Care
      School: Peavine HS, senior, graduates 06/05. Swim team, 200 free.

      ALLERGIES
      Acrylic adhesive: blisters under monitor patch 03/2026. Use silicone tape and hydrogel electrodes. NKDA.

      DIAGNOSES
      I47.10  Supraventricular tachycardia, probable AVNRT
      R42     Lightheadedness with episodes
      L23.1   Allergic contact dermatitis due to adhesive, healed
      J30.1   Pollen allergy (sagebrush)

      MEDICATIONS
      nadolol 40 mg each morning (20 mg from 03/24, raised 04/21)
      fluticasone nasal 2 sprays daily
      loratadine 10 mg daily, PLAIN only
      Stopped: loratadine-D (03/10/26); hydrocortisone 2.5% cream (course done 04/02/26); pre-workout drink mix (03/10/26)

      VITALS / GROWTH
      03/10/26   165.1 cm (63%)   58.9 kg (64%)   HR 66   BP 112/68
      04/21/26   165.1 cm         59.2 kg         HR 60   BP 106/64
      05/12/26   165.3 cm         59.6 kg         HR 52   BP 98/60

      CARDIAC TESTING
      ED strip 03/07/26: regular narrow complex tachycardia, 218 bpm, pseudo r' in V1
      ECG 03/10/26: sinus, PR 142, QTc 418, no pre-excitation
      Echo 03/10/26: normal structure, origins of coronaries normal, EF 63%
      Patch monitor 03/10 to 03/19 (removed early): 3 runs SVT, 196-224 bpm, longest 14 min
      Labs 03/07/26: K 4.0, Mg 1.9, TSH 1.4, Hgb 13.4

      VACCINES (outside source, not verified)
      Tdap 2020 / MenACWY 2020, 2024 / MenB #1 04/2026 / influenza 10/2025

      * CONSULT 03/10/2026 - Ravindra Castellanos MD
      What a pleasure to meet Hana and her dad, who brought a spreadsheet. For a year she has had spells where her heart "shifts into hummingbird," on and off like a switch, usually a few minutes. Saturday at a meet it began on a flip turn and did not quit. She got herself to the wall. ED converted her with adenosine 6 mg after 50 minutes, an experience she rates zero stars.
      Fainting [N]   Near fainting [Y]   Chest pain [N]   Neck pounding [Y]
      Family: sudden death under 50 [N]   pacemaker or ICD [N]
      Exam entirely normal, no murmur. Drew my usual bad picture of the AV node. This is a nuisance rhythm and not a dangerous one on dry land. Taught blowing into a syringe then legs up. ED if over 20 minutes or faint. No pseudoephedrine or other decongestants, no energy drinks. Monitor on today.

      * PHONE 03/24/2026 - Joy Abernathy RN
      Monitor results to dad. Per Dr. C start nadolol 20 mg. Chest still has a red rectangle where the patch blistered, cream is helping. Allergy added to chart. Monitor company keeps texting them to return a device they already mailed, I will call.

      * NURSE VISIT 04/21/2026 - Joy Abernathy RN
      Two more episodes, one in calculus, 25 min, broke with Valsalva in the school nurse's office just as they were about to call 911. School has no care plan. Missed doses [N]. Wheeze [N]. ECG sinus 60 using the gentle stickers. Dr. C increased to 40 mg. Gave extra syringes for backpack, swim bag and glovebox.

      * RETURN VISIT 05/12/2026 - Ravindra Castellanos MD
      What a pleasure to meet Hana and her dad, who brought a spreadsheet. It now has tabs. One breakthrough on 40 mg (05/02, 10 min), and she is tired, cold handed and six seconds slower. No room to go up with a pulse of 52. She leaves for college in August and would like to be done with this, and I agree.
      EP study and catheter ablation 06/16/2026 with Dr. Marguerite Osei, Capitol Valley Children's, Sacramento. Discussed success about 95%, heart block under 1%.
      [x] last nadolol 06/10, halve the dose for the 3 days before that
      [x] nothing to eat after midnight
      [x] alert lab re adhesive, including defib pads and groin dressing
      [x] afterward no pool, or lifting over 10 lb, for a week
      [ ] antibiotics before dental work: NOT needed (Dr. Lund's office keeps asking)
      Until then she swims only with one person on deck watching just her. No lake. May drive, pull over at onset. Can walk at graduation and go to grad night.

      * PORTAL 05/13/2026
      Glenn Iwasaki: "Dr. Castellanos, numbered for convenience. 1) Silver Basin has denied Dr. Osei as out of state and out of network. The doctor they propose only treats adults; I called. 2) Hana has a job as a counselor at Camp Fallen Pine starting July 6, partly waterfront. The director wants to know what she can do. 3) Whitlow College athletics sent a cardiac clearance form due July 15. 4) Coach Dunleavy wants the observer rule in writing. 5) Colette needs a leave form for the airline for June 15 to 19. 6) We will stay with my mother, Sumi, in Sacramento. She heard the word 'ablation' and believes it is open heart surgery. A short note from an actual doctor would help. 7) Hana asks if she can keep the catheter. I assume not."
      Joy Abernathy RN: "1) Appealing. 2 and 3) We can send a letter now and the final word after her July 1 ECG. 4, 5, 6) Yes. 7) No, but they will print her the map of her heart."

      * AUTHORIZATIONS 05/15/2026 - Pilar
      Network exception case 26-118804, letter due 05/29. Dr. Osei's scheduler needs referal summary plus the actual ED strip, not the report. School nurse Mr. Baptiste called again for the care plan.

      Follow-up: 07/01/2026 9:00, ECG first.

  - id: c-15
    split: test
    setting: community college health clinic
    age: 23
    sex: male
    ordinary:
      - The patient has a deep burn of the right forearm.
      - The patient had a skin graft on 03/19/2026.
      - The patient needs a custom compression garment.
      - The patient must not work near heat sources.
      - The patient is allergic to bacitracin.
      - The patient needs hand therapy twice a week.
    text: |
      RIO PUERCO COMMUNITY COLLEGE - STUDENT CLINIC, Bldg K
      Albuquerque NM | 505-555-0153 | open M-Th, Fri till noon
      Record printed 04/24/2026

      Student: Ledesma-Quaye, Tobias     DOB: 01/29/2003     23 / M     Banner ID: 900417762
      Program: Culinary Arts AAS, term 3     Dominant hand: RIGHT
      Lives with: mother, Efua Quaye, 505-555-0168. Portal proxy: Y
      Other contact: Marisa Tenorio, fiancee
      Work related? [X] Yes [ ] No     DOI: 03/07/2026
      Employer: Cottonwood Ember Grill, line cook. Mgr Dale Prochaska
      Comp carrier: Mesa Mutual, claim WC-26-03318, adjuster Renee Stroh
      Personal ins: Zia Plains HMO (mother's plan)

      ALLERGIES: bacitracin (weeping itchy rash, 03/2026). Also avoid triple antibiotic ointment.

      PROBLEMS
      T22.311D  Third degree burn R forearm
      T23.261D  Second degree burn back of R hand
      T31.0     Burns under 10% of body surface
      Z94.5     Skin graft status
      M25.631   Stiffness R wrist
      L29.89    Itch, post-burn
      K21.9     Reflux

      MEDS
      cetirizine 10 mg BID for itch, per burn center
      ibuprofen 600 mg with food before therapy
      famotidine 20 mg BID
      unscented moisturizer 4x daily with massage
      silicone gel sheet, up to 12 h/day
      Inactive: bacitracin (03/12, rash); silver foam dressing (03/19); oxycodone 5 mg for dressing changes (finished 03/27); diphenhydramine (04/07, too sleepy)

      MEASURES
      Ht 5'9"   Wt 181 lb (08/2025), 175 lb (04/07), 177 lb (04/21)   BP 124/78
                            04/02    04/22    Left
      Wrist flexion         25       42       75
      Wrist extension       30       48       70
      Grip, lb              22       46       98
      Fingertip to palm     3 cm     1 cm     0
      QuickDASH             66       43

      LABS
      03/12/26 wound culture, skin flora only
      03/18/26 WBC 8.1, Hgb 14.9, glucose 92, albumin 4.1

      IMMUNIZATIONS
      Tdap       03/07/26 (ED)
      MMR        2 doses
      Influenza  10/2025
      Food handler card current: Y

      NOTES

      3/12/26, nurse walk-in, Consuelo Begay RN
      Toby stopped by between classes to ask for more gauze. Saturday night at work a fryer basket hook gave way and oil went over his R forearm and hand. Seen in ED, told to follow up, nobody had called him. Unwrapped it and got Dr. Amundsen right away. Hand is pink, moist, painful, but the forearm has a white leathery patch about 12 x 7 cm that he can't feel. Bumpy rash everywhere the ointment went.
      Fever N   Pus N   Circumferential N   Fingers warm Y   Pulses Y
      Stopped bacitracin, silver foam on. Burn center will see him tomorrow 8 AM. He asked if he could still go to Sauces at 1. No.

      3/24/26, outside summary, Sandia Regional Burn Center, Dr. Ilse Nakagawa
      2.5% TBSA grease burn. Tangential excision and split thickness sheet graft R forearm, 90 sq cm, on 03/19/2026, donor R thigh. Bolster down today, 98% take. Dorsal hand healing without graft. Splint at night. Begin OT. Pressure garment once closed. Off work. Sun protection 1 year.

      4/7/26, portal, written by mother
      "Good afternoon, this is Tobias's mum. He will tell you he is fine so I am telling you he is scratching in his sleep and there was blood on the sheet. The Benadryl makes him useless until noon. I am doing the lotion morning and night but I am a bookkeeper, not a nurse, and I am afraid to press as hard as the therapist does. I go to see my sister for two weeks in May and Marisa will take over, so could someone write the routine down for her? Also the restaurant has rung twice asking when he is coming back. He tried to dice an onion left handed yesterday and I had to leave the room."
      Answer, C. Begay RN: "Thank you for telling us. Burn center says switch to cetirizine twice a day. Keep the lotion in the fridge, nails short, cotton sleeve at night. Press until the scar goes pale, you won't hurt the graft now. We'll write it all up."

      4/21/26, provider visit, Soren Amundsen MD
      Saturday night at work a fryer basket hook gave way and oil went over his R forearm and hand. Now about 5 wks from grafting. Itch 4/10, was 8, sleeping through. Graft fully closed, upper edge getting raised and red with a tight band toward the wrist. Donor site healed. Can hold a fork and a pen for ten minutes, cannot hold a chef's knife safely. Has been attending lectures and watching labs from a stool, offering opinions.
      WORK STATUS   [ ] full duty   [X] modified from 05/04   [ ] off
      [X] no work near fryers, grills, ovens or other heat
      [X] no lifting over 5 lb R hand
      [X] no dish pit or prolonged wet gloves
      [X] 4 hr shifts, host stand or inventory OK
      Maximum improvement reached? N. Permanent impairment? Too soon to say.
      School: recommend Incomplete in both kitchen labs, typed or oral finals, externship moved to fall. Refer to Dr. Paloma Etcitty, plastics, about laser for the band. Would like the garment on yesterday.

      4/22/26, hand therapy, Wren Halloran OTR/L CHT
      Visit 7. Numbers above. Scar massage, tendon glides, putty, practiced with built up handle on a banana. Very motivated. Measured for custom sleeve and glove, 20-25 mmHg, 23 hrs/day, two sets so one can be washed. Using tubular bandage meanwhile. Needs 2x/wk for 8 more weeks, only 1 authorized visit left. Can't work the stick shift in his truck, so is taking two buses here.

      4/24/26, clinic office, Arturo
      Mesa Mutual denied custom garment, says off the shelf is adequete. They will consider more OT and rides with a letter. Duke City Orthotics holding the order. Student has retained Ms. Philippa Baca for the comp claim, she wants a treatment summary. Chef Instructor Romero and Accessibility Services both need forms before finals 05/04. Employer faxed a light duty description, page 2 is upside down.

      RTC 05/12/26. Burn center 05/20/26.
