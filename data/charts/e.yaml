# Model-written and fictional. For benchmarking only, and not medical advice.
version: 1
fictional: true
writer: e
charts:
  - id: e-01
    split: test
    setting: medical oncology clinic
    age: 61
    sex: female
    ordinary:
      - The patient has stage III colon cancer.
      - The patient receives FOLFOX chemotherapy.
      - The patient takes apixaban.
      - The patient is allergic to sulfa antibiotics.
      - The patient must avoid handling cold objects.
      - The patient needs rides to her infusions.
    text: |
      MESILLA BEND CANCER CENTER, Las Cruces NM // Treatment record export // run 08/15/2025 07:42
      Patient_Name: QUINTANAR, OFELIA R
      Birth_Date: 01/27/1964 (61 F)
      Chart_No: MB-3309146
      Phone: 575-555-0142
      Payer: Yucca Educators Health, group 7718
      Employer: Picacho Valley School District, cafeteria manager
      Health_Care_Agent: Ximena Quintanar (daughter, portal proxy)
      Second_Contact: Baltasar Quintanar (brother)
      Primary_Care: Wendell Achterberg MD
      Allergy: sulfa antibiotics (hives); chlorhexidine (blistering under dressing)

      DIAGNOSES
      C18.7 Adenocarcinoma of sigmoid colon, stage IIIB
      G62.0 Drug-induced polyneuropathy
      I82.621 Acute DVT, right upper extremity
      D70.1 Neutropenia due to chemotherapy, recovered
      E03.9 Hypothyroidism

      MEDICATIONS
      mFOLFOX6 q14d: oxaliplatin per log, leucovorin 400 mg/m2, fluorouracil 2,400 mg/m2 over 46 h
      palonosetron 0.25 mg + dexamethasone 12 mg IV premed
      apixaban 5 mg BID
      levothyroxine 88 mcg qAM
      ondansetron 8 mg q8h PRN
      loperamide 2 mg after each loose stool, max 16 mg/day
      lidocaine-prilocaine cream to port PRN
      Inactive: fluorouracil bolus (dropped 07/01, counts); ibuprofen (07/18); ferrous gluconate (05/2025, replete)

      GI TUMOR BOARD SUMMARY 05/08/2025
      Attending: surgery, pathology, radiology, medical oncology, navigator. Presented with anemia and narrowed stools. Laparoscopic sigmoid colectomy 04/15/25, primary anastomosis, no stoma. Moderately differentiated, 4.6 cm, pT3 pN2a, 5 of 22 nodes, margins clear. CT chest/abdomen/pelvis without distant disease. Consensus: six months of adjuvant therapy, colonoscopy at one year. Trial available: no. Board recommendations are advisory and do not replace the judgment of the treating physician.

      INFUSION LOG (BSA 1.76, right chest port placed 05/19)
      C1 | 05/27 | oxali 85 mg/m2 = 150 mg | chair 4 | tolerated
      C2 | 06/10 | oxali 150 mg | chair 9 | jaw tightness with first bite
      -- | 06/24 | HELD, ANC 0.9
      C3 | 07/01 | oxali 150 mg | chair 4 | no bolus
      C4 | 07/15 | oxali 150 mg | chair 2 | port sluggish
      C5 | 07/29 | oxali 150 mg | chair 4 | tingling x 9 days
      C6 | 08/12 | oxali 65 mg/m2 = 114 mg | chair 7 | warm blanket x2

      LAB 08/12: WBC 3.9, ANC 1.8, Hgb 11.2 L, plt 118 L, Cr 0.74, ALT 31, bili 0.6, Mg 1.8
      CEA: 9.4 H (04/08), 2.1 (05/27), 1.9 (08/12). TSH 2.6 (05/27)

      07/18/2025 TRIAGE CALL, Lorna Tsosie RN
      Daughter reports R arm swollen since yesterday, watch won't fasten. No fever, CP or SOB. Sent for same day duplex: occlusive thrombus R axillary and subclavian veins along catheter. Per Dr. Vellaturi port stays in. Apixaban 10 mg BID x 7 days then 5 mg BID. No NSAIDs. Bleeding precautions reviewed, daughter verbalised understanding.

      08/12/2025 DICTATED LETTER, Hemanth Vellaturi MD
      Dear Dr. Achterberg,
      I saw Ms. Quintanar today before the sixth of twelve planned cycles of full fox. She is a pleasant 61-year-old who has kept her weight and still walks her two dogs before the heat of the day. Her main trouble is her hands. The tingling used to clear in three days and now lasts almost until the next treatment, and last week she could not do the small buttons on a blouse. She has not fallen. She has two or three loose stools on the days after disconnect, and no mouth sores. The arm is much better.

      On examination her pressure is 122/76 and she weighs 154 pounds. Performance status is one. The port site is quiet. Vibration sense is reduced at both great toes. The abdomen is soft and the incisions have heeled.

      This is grade 2 neuropathy, so I have reduced the oxaliplatin, and I will omit it altogether if she progresses. I am referring her to Carys Oduya in hand therapy at Organ Peak Rehabilitation. Anticoagulation continues for at least three months and for as long as the port remains. She has a cracked lower molar, and her dentist, Dr. Fenn, has asked when he may crown it. The best time is the two days before a cycle, with a blood count that morning.

      She hoped to return when school opened. Her job includes unloading the walk-in freezer and running the slicer. She must avoid handling cold objects, and she should not use powered blades. I would support desk duty, twenty hours a week, in her off weeks only. New paragraph. Thank you for keeping an eye on her thyroid.
      Dictated with voice recognition, not proofread.

      08/13/2025 NAVIGATION, Dulce Marchetti
      Needs rides to infusions, since daughter goes back to teaching in El Paso 08/18 and brother does not drive on the interstate. Roadrunner Medical Rides wants a one page necessity form. District benefits office (Mr. Ulibarri) needs leave recertification by 08/29. Yucca denied the restaging CT ordered for November, reference YE-55102, reason "duplicate of April study." Appeal window is 60 days. Gave flyer for Thursday knitting group.

      08/14/2025 HOME PUMP DISCONNECT, Sunward Home Infusion, P. Ekwueme RN
      Pump empty at 1120. Flushed 20 mL NS, brisk blood return, deaccessed. Povidone iodine used. Temp 98.2. Port site is quiet. Reminded to call for 100.4 or higher. Spill kit unopened, on top of refrigerator. Agency orders expire 08/27, need new signed plan from MD. Dogs were put in the yard.

      08/14/2025 PORTAL, from Ximena Quintanar
      Could someone write out what my uncle should watch for on the nights he stays with Mom? He keeps bringing her iced tea. Also is she allowed a flu shot?

      Next: 08/26 labs + C7; 09/09 MD + C8. Lot B closed for restriping.
  - id: e-02
    split: test
    setting: structural heart clinic
    age: 82
    sex: male
    ordinary:
      - The patient has severe aortic stenosis.
      - The patient is scheduled for a transcatheter valve replacement on 03/10/2026.
      - The patient takes warfarin.
      - The patient is allergic to iodinated contrast.
      - The patient needs a rolling walker.
      - The patient must not drive.
    text: |
      Arrowhead Shore Heart Institute
      Valve Program packet, assembled 02/20/2026, Duluth, Minnesota

      [Name] Rautiainen, Toivo E.   [Born] 06/14/1943   [Age/Sex] 82 M   [ID] 00562718
      [Residence] Birchmere Commons, independent apartments, unit 114
      [Coverage] Northlight Medicare Advantage   [Telephone] 218-555-0177
      [Agent] Marjatta Rautiainen, wife   [Portal delegate] Neil Rautiainen, son, Spokane
      [Code status] Full   [Communication] hearing aids, speak toward left ear
      [Allergies] IODINATED CONTRAST, hives and wheeze. Lisinopril, cough.

      CONSULTATION, dictated 01/21/2026 by Folasade Brennecke, MD
      Thank you, Dr. Halloran, for sending me this retired ore boat engineer. Last summer he could walk the length of the lakefront. He now stops twice between his apartment and the dining room, and on January 9 he fainted while carrying a bag of bird seed. He woke within seconds and was not injured. He sleeps on two pillows and denies chest pain. He gave up a pipe forty years ago. He does his own bookkeeping and arrived with a graph of his weights.

      The pulse is 68 and irregular, and the pressure is 128/70. There is a harsh, late peeking systolic murmur that carries to both carotids, and I cannot hear the second sound. There are a few crackles at the bases and mild ankle edema. He needed his arms to rise from the chair.

      He has severe symptomatic a or tick stenosis. I explained that no tablet will open the valve and that the outlook without replacement is poor. He would like to be on his lake by the fishing opener. We will obtain a CT and an angiogram with steroid premedication and present him to the team. Because of the faint he must not drive until the valve has been treated and I have seen him again. He was not pleased about this. I have stopped his amlodipine.

      [Conditions]
      I35.0 Nonrheumatic aortic stenosis, severe
      I50.32 Chronic diastolic heart failure, NYHA III
      I48.21 Permanent atrial fibrillation
      I45.10 Right bundle branch block
      N18.32 CKD 3b
      H90.3 Sensorineural hearing loss, bilateral

      [Current medicines]
      Warfarin 5 mg Mon/Fri, 2.5 mg other days, INR goal 2-3
      Torsemide 20 mg each morning
      Potassium chloride 10 mEq daily
      Rosuvastatin 10 mg nightly
      Latanoprost 0.005% one drop each eye nightly
      [Ended] amlodipine 5 mg 01/21/26; metoprolol succinate 25 mg 01/12/26 (pauses); rivaroxaban, remote (nosebleeds)

      [Studies]
      Echo 01/14: valve area 0.7 cm2, mean gradient 48 mmHg, peak 4.4 m/s, EF 55%, mild MR
      ECG 01/21: AF 68, RBBB, QRS 142
      CT 01/28: annulus 478 mm2, calcium score 3,120, iliofemorals 7 mm or larger
      Angiogram 02/03: 30% mid LAD, otherwise irregularities only. Premedicated, no reaction
      Blood 02/17: INR 2.4, Cr 1.62, eGFR 42, K 4.3, Hgb 12.4, plt 176, NT-proBNP 2,860

      HEART TEAM CONFERENCE 02/10/2026, recorder G. Lundeby APRN
      Quorum: yes, two surgeons and two interventionalists. STS predicted mortality 5.1%. Five meter walk 7.8 s. Decision: transfemoral TAVR, 26 mm balloon-expandable valve, monitored sedation, 03/10/2026. High likelihood of needing pacemaker given RBBB; EP (Dr. Noorzai) to see beforehand, referral letter not yet sent. Last warfarin dose 03/04, no bridging. Prednisone 50 mg at 13, 7 and 1 h before, plus diphenhydramine 50 mg at 1 h. Dental clearance OUTSTANDING. Next meeting moves to the third floor library.

      PHYSICAL THERAPY 02/12/2026, Anders Whitefeather DPT
      Prehab eval. TUG 19 s, grip 24 kg. Furniture-walks at home. Steadier with four wheeled walker, 180 ft, one seated rest, SpO2 94%. Needs rolling walker with seat for all distances; order to Lakehead Medical Supply, who require a face to face note. Wife is 80 and cannot assist with transfers. Anticipate 7-10 days in skilled unit at Birchmere Care Center after procedure. Pt states he will be home in two. No straining, no shoveling. Seated exercises given, large print.

      ANTICOAGULATION SERVICE 02/17/2026, Mei-Lin Dragovich PharmD
      01/20 INR 2.6, no change
      02/03 INR 1.4, held for cath, resumed that night
      02/10 INR 1.9, no change
      02/17 INR 2.4, no change
      Missed doses: none. Bleeding: none. Greens: cabbage rolls Sundays. Dr. Aho of Kenwood Hill Dental plans to pull #30 on 02/25 and faxed asking whether to hold warfarin. A single extraction is fine with INR in range, local measures. After the valve he will need amoxicillin 2 g before dental work for life. Pillboxes are filled by Canal Street Drug, who need the March hold calender in writing.

      SCHEDULING 02/19/2026, B. Kuusisto
      Northlight approved the procedure but pended the skilled nursing stay, wants clinicals faxed to 218-555-0109. Birchmere admissions (Tova) asking for history and med list. Arrival time 0530, skywalk doors are locked until 0600 so use the Second Street entrance. Senior van does not run that early; Gitchi Cab wheelchair service needs a request form. Bring hearing aid case, labeled. Leave wedding ring at home.

      MESSAGE 02/20/2026, Neil Rautiainen
      I am flying in on the 8th and my company wants a family leave certification for two weeks. Dad says this is "like a oil change." Can you tell me what really happens, how likely the pacemaker is, and what we should do if he passes out again before then? Mom says his weight was 171 this morning, same as all week.
      Status: routed to valve nurse pool, unanswered.

      End of packet. Outside images are available on disc by request.
  - id: e-03
    split: test
    setting: outpatient hemodialysis unit
    age: 54
    sex: male
    ordinary:
      - The patient needs hemodialysis three times a week.
      - The patient must not have blood pressure taken on his left arm.
      - The patient takes insulin glargine.
      - The patient is allergic to vancomycin.
      - The patient has an ulcer on his right foot.
      - The patient must limit fluids to 32 ounces a day.
    text: |
      TIDEFLATS KIDNEY CENTER - TACOMA - INTERDISCIPLINARY RECORD
      pt=SAPOLU, FETU M | dob=03/09/1971 | age=54 | sex=M | acct=TK88213
      modality=in-center HD | shift=MWF 3rd | station=12 | first_treatment=02/10/2025
      primary_ins=Harborline Trust PPO | secondary=Medicare
      work=dispatcher, Commencement Drayage, full time
      contact_1=Sina Sapolu, sister, 253-555-0163, proxy and portal
      contact_2=Tavita Sapolu, son, 24, same address
      allergy=VANCOMYCIN (generalized hives, lip swelling)
      alert=NO BP OR VENIPUNCTURE LEFT ARM

      dx_1=N18.6 end stage renal disease
      dx_2=E11.22 type 2 diabetes with diabetic CKD
      dx_3=E11.621 / L97.512 ulcer R forefoot, fat layer exposed
      dx_4=T82.858A stenosis of AV fistula
      dx_5=D63.1 anemia in CKD
      dx_6=N25.81 secondary hyperparathyroidism

      PRESCRIPTION
      time=4 h 15 min | BFR=450 | DFR=700 | bath=2K/2.5Ca | target_wt=108.5 kg
      access=L brachiocephalic AVF, 15 g needles | heparin=3,000 unit bolus

      GIVEN IN UNIT
      epoetin alfa 6,000 units IV each treatment
      iron sucrose 50 mg IV weekly
      calcitriol 0.5 mcg PO each treatment
      TAKEN AT HOME
      insulin glargine 22 units nightly
      linagliptin 5 mg daily
      carvedilol 12.5 mg BID
      atorvastatin 40 mg daily
      sevelamer carbonate 2,400 mg TID with meals
      renal vitamin daily
      STOPPED
      calcium acetate (08/2025, Ca 10.6); glipizide (03/2025, lows); amoxicillin-clavulanate 500 mg daily (finished 10/12)

      MONTHLY LABS, Sep / Oct / Nov
      spKt/V 1.42 / 1.31 / 1.14 L
      K 4.9 / 5.3 / 5.7 H
      Phos 6.4 / 6.9 / 7.1 H
      Hgb 10.8 / 10.3 / 10.5
      Albumin 3.8 / 3.6 / 3.7
      Oct only: PTH 512, A1c 7.4, ferritin 486, TSAT 27%, HBsAg neg

      RUN LOG
      11/03 pre 112.6, post 108.9, BP 164/88 to 132/74, venous pressure 240
      11/05 pre 111.4, post 108.6, BP 158/84 to 126/70, held sites 25 min
      11/07 pre 111.2, post 108.5, BFR down to 350 for alarms
      11/10 pre 113.1, post 109.4, calf cramps, 200 mL saline, TV remote replaced

      11/07/2025 Nursing, Imelda Bacani RN
      Thrill now more pulsatile, bruit high pitched near shoulder. Fistula doesn't collapse with arm raised. Access flow 520, was 980 in Aug. Prolonged bleeding second treatment in a row. No redness, hand warm. MD paged. Foot check: dressing dry, wearing slippers insted of boot. Emergency disconnect drill reviewed, patient demonstrated clamp procedure. Flu vaccine given 10/08, R deltoid.

      11/10/2025 Comprehensive visit, dictated, Casimir Okonjo MD
      I saw Mr. Sapolu on the machine this evening. He feels reasonably well, although he has noticed more itching and a metallic taste. His clearance has fallen for two months running, and together with the nurses' findings this points to an outflow narrowing, most likely at the cephalic arch. I am asking Dr. Pell at Narrows Vascular Access to perform a fist you low gram with angioplasty within the week. He has had contrast before without trouble. They should know about his antibiotic allergy, and he should take half his usual insulin the night before.

      His lungs are clear and he has one plus edema. The ulcer under the right first metatarsal head measures 1.4 by 1.1 centimeters and does not probe to bone. The October film showed no osteomyelitis. Dr. Yun in podiatry debrides it weekly and wants him in the offloading boot for every step. Evergreen Bay Home Nursing changes the dressing on Tuesdays and Saturdays and needs renewed orders.

      The phosphorus remains high despite nine binder tablets a day, which bloat him. I would like to change to sucroferric oxyhydroxide, 500 milligrams with each meal. He remains keen on a kidney transplant. The program at Rainier Summit will not open his evaluation until the foot has closed and he has had a stress test and a dental examination, and they have asked me for a summery letter. I spent thirty five minutes in all.

      11/12/2025 Nutrition, Hollis Varga RD
      Weekend gains over 4 kg. Limit is 32 oz fluid per day, counting soup and ice. Sunday meal after church is the hard one: corned beef, taro, coconut cream. Discussed double boiling taro, smaller portions, frozen grapes for thirst. Protein goal 100 g. Sister does the cooking and would like a written list. Binder change was rejected at pharmacy, formulary exception required showing two failed agents. Received a sticker for the phosphorus bingo board, under protest.

      11/12/2025 Social Work, Renske Amadi LICSW
      Annual travel request. Family reunion in Honolulu 12/20 to 12/28. Leeward Palms Dialysis has tentatively offered chairs 12/22, 12/24 and 12/26 and needs prescription, three run sheets, labs, ECG and a physician summary by 12/01. Employer is moving dispatchers to rotating shifts in January. He needs to leave by 2:30 on treatment days and to stay off the container yard while in the boot; HR contact Joyce Lindgren sent accommodation form. Cannot drive with boot on right foot. Son drives him now but starts night classes soon, so paratransit application begun, clinician page is blank. Grievance procedure reviewed per policy.

      11/13/2025 Telephone, unit secretary D. Fontaine
      Narrows can take him Tuesday 11/18 at 0800, nothing to eat after midnight, must bring a driver. Still waiting on our referral. Sister called seperately asking why the arm needs "another surgery" and whether he can still fly. Told her a nurse would write back. Thanksgiving week runs Sun/Tue/Fri. Blanket left in lobby is his.

      plan_of_care_status=unstable | next_review=12/10/2025 | signatures=3 of 4
  - id: e-04
    split: test
    setting: rheumatology clinic
    age: 38
    sex: female
    ordinary:
      - The patient has rheumatoid arthritis.
      - The patient injects etanercept weekly.
      - The patient takes prednisone.
      - The patient is allergic to latex.
      - The patient must not lift more than 10 pounds.
      - The patient must not receive live vaccines.
    text: |
      OLENTANGY ARTHRITIS ASSOCIATES
      Correspondence and therapy file, Columbus, Ohio. Printed 04/17/2026 by jmarsh

      Re: Parisa Rahimzadeh
      Date of birth ....... 10/02/1987 (38, female)
      Record .............. OA-71560
      Mobile .............. 614-555-0128
      Plan ................ Buckthorn Choice; pharmacy benefit through Corvane Specialty
      Occupation .......... pastry cook, Hotel Ansonia Grand
      Next of kin ......... Mahin Rahimzadeh, mother (Farsi preferred)
      Portal .............. self; brother Kaveh has delegate login
      Allergies ........... LATEX (hives, wheeze); sulfasalazine (rash with fever)

      Assessment codes
      M05.79 Seropositive rheumatoid arthritis, multiple sites
      M65.831 Extensor tenosynovitis, right forearm and wrist
      G56.01 Carpal tunnel syndrome, right
      H04.123 Dry eye, bilateral
      Z79.52 Long-term systemic steroid

      Taking
      etanercept 50 mg SC weekly, from vial, Sundays
      hydroxychloroquine 300 mg daily (62 kg)
      prednisone 7.5 mg daily
      celecoxib 200 mg daily PRN
      omeprazole 20 mg daily
      calcium 600 mg with D3 800 units daily
      preservative-free tears QID
      No longer taking
      methotrexate 20 mg weekly, oral then SC, with folic acid (03/2025 to 09/2025; vomiting, mouth ulcers)
      sulfasalazine (10/2025, day 12)

      Laboratory
      03/04/25 RF 164, anti-CCP >250, ANA 1:80
      12/09/25 pre-biologic QuantiFERON and hepatitis B/C screens negative
      12/09/25 ESR 52, CRP 28 mg/L, CDAI 34
      04/07/26 ESR 44, CRP 21 mg/L, CDAI 28, WBC 7.1, Hgb 11.6, plt 402, ALT 19, Cr 0.68
      Imaging 04/07/26: new marginal erosions R 2nd MCP and ulnar styloid. Cervical flexion/extension views stable, no subluxation.
      Nerve conduction 03/12/26: moderate median neuropathy at R wrist.

      CORVANE SPECIALTY DISPENSING HISTORY
      12/29/25  etanercept, 28 days  delivered, cold pack intact
      01/26/26  etanercept, 28 days  delivered, left with neighbor
      02/23/26  etanercept, 28 days  delivered
      03/23/26  etanercept, 28 days  delivered, sharps bin added
      04/10/26  tocilizumab 162 mg   REJECT 75, prior authorization required
      04/15/26  tocilizumab 162 mg   DENIED, second TNF inhibitor not tried, case CV-204877
      Adherence score 100%. Patient declined refrigerator magnet.

      February 19, 2026. Nurse line, Odalys Brandt LPN
      Pt reports quarter sized pink patch at thigh injection site, itchy, no fever. Advised cool compress and rotating sites. Also has a cold going around the kitchen; told to hold the shot and call if she gets fever or needs antibiotics. Tried dropping prednisone to 5 mg last week and couldn't turn her car key by day three. Back to 7.5 per Dr. Eze.

      March 26, 2026. Hand therapy, Linus Takeda OTR/L, CHT
      Visit 6 of 8. Grip R 18 lb, L 34 lb. Lateral pinch R 6 lb. Boggy swelling over dorsal R wrist. Wakes with numb thumb and index 4 nights/wk despite splint. Job tasks: piping 2-3 h, lifting 50 lb flour sacks, full sheet pans overhead, starts 4 AM when stiffest. Trialed built up handles and rocker knife. Recommend 10 lb lifting limit, later start, piping in 20 min blocks. Non-latex band issued (yellow). Custom resting orthosis needs a detailed written order to Scioto Brace and Limb.

      April 7, 2026. Letter dictated by Chidinma Eze, MD, to Robert Szalay, DO
      Dear Rob,
      Your patient returned today after fourteen weeks of a tanner sept, and I am sorry to say that it has not done the job. She has missed no doses. She is still stiff for two hours each morning, and her mother now comes over to braid her hair and open jars. Last month she dropped a tray of finished tarts because she could not feel the edge of it. She has had no fevers, cough or abdominal pain, and she has never had diverticulitis. She does not smoke.

      I count nine tender and seven swollen joints, chiefly the wrists and the second and third knuckles. There is a soft swelling that moves with the right extensor tendons, and she is a little slow to straighten the small finger. Tin L sign is positive on the right. There are no nodules, and the chest is clear.

      She has erosive room a toyed arthritis with a primary failure of TNF blockade. As she cannot tolerate methotrexate, I favor tocilizumab, 162 milligrams under the skin every other week, which works well without it. She should continue her present injections until the new drug is in her hands. She must not receive live vaccines on either one. I would be grateful if your office could give the second recombinant shingles dose and draw a baseline lipid panel.

      The small finger worries me, since these tendons can rupture. I am referring her promptly to Dr. Imogen Castellanos for tenosynovectomy and carpal tunnel release. The surgeon will need advice on timing the biologic, and a latex-free room. Meanwhile she must not lift more than ten pounds. She is also due for her baseline retinal examination with Dr. Abara, who will want the dose and her weight.
      With best wishes, period, sign it

      April 15, 2026. Authorizations, J. Marsh
      Denial received, see log. Peer to peer line held 41 minutes then disconected. Will do written appeal. Hotel HR (Ms. Greenhalgh) faxed restrictions form. Short term disability carrier, Tamarind Life, wants an attending statement once there is a surgery date.

      April 16, 2026. Portal, Kaveh Rahimzadeh
      My mother read online that the new medicine turns off the immune system and now she wants Parisa to quit it before starting. Can you send a plain explanation I can translate? We also have a cousin's wedding in Toronto in June. Does she need a letter to carry needles?
  - id: e-05
    split: test
    setting: epilepsy clinic
    age: 17
    sex: male
    ordinary:
      - The patient has focal epilepsy.
      - The patient takes lacosamide.
      - The patient needs rescue nasal spray for a seizure lasting over five minutes.
      - The patient must not climb ladders.
      - The patient is allergic to oxcarbazepine.
      - The patient must not drive.
    text: |
      OZARK PLATEAU NEUROSCIENCE * Adolescent Epilepsy Service * Springfield MO
      Encounter bundle 08/2025 through 10/2025

      Last, first: Stoltenberg, Wyatt | Sex: M | DOB: 05/19/2008 | Age: 17
      MR#: 6104492 | Handedness: right | Wt: 71 kg | Ht: 180 cm
      Guardians: Carleen Stoltenberg (mother, portal proxy, 417-555-0151); Dale Stoltenberg (father)
      Also picks up: Norma Veach (grandmother)
      School: Finley Creek High, senior; afternoons at Tri-County Career Center, construction trades
      Insurance: Prairie Growers Health | Pediatrician: Luz Abellard MD
      ALLERGY: oxcarbazepine (widespread rash, fever, no mucosal involvement)

      Problem / code / status
      Focal epilepsy with impaired awareness / G40.209 / active
      Anterior dislocation L shoulder / S43.015D / healing
      Fractured upper incisor / S02.5XXD / temporary repair
      Seasonal rhinitis / J30.2 / active

      Drug / directions / status
      lacosamide / 150 mg BID / active
      midazolam nasal, seizure rescue / 5 mg in one nostril for seizure over 5 min, may repeat once in other nostril after 10 min / active
      fluticasone nasal / 1 spray each side daily / active
      naproxen / 375 mg BID PRN shoulder / active
      levetiracetam / 1,000 mg BID / tapered off 10/05, breakthrough seizure and sleepiness
      oxcarbazepine / 300 mg BID / stopped 06/2025, rash

      Tests
      EEG 05/28/25, sleep deprived: right anterior temporal sharp waves.
      MRI brain 3T 06/04/25: normal, hippocampi symmetric.
      08/23/25 ER: glucose 104, Na 139, Ca 9.5, CK 612 H, levetiracetam level 27 (12-46). CT head negative.
      ECG 08/27/25: sinus 62, PR 148. Repeat 10/14: PR 158.
      10/14/25 lacosamide trough 6.8, CBC and CMP normal.
      MR arthrogram L shoulder 09/18/25: anteroinferior labral tear, small Hill-Sachs lesion.

      Event diary, imported from phone app
      04/30 | breakfast | stare, lip smacking | 1 min
      05/17 | truck, passenger | stare then convulsion | 2 min
      07/09 | fishing | stomach feeling, stare | 1 min
      08/23 | hay barn | convulsion, fell off wagon | 4 min
      09/11 | English class | stomach feeling, stare | 40 sec
      No entries since. App version 4.2, sync successful.

      >> 08/27/2025 Consultation, dictated, Sunniva Adeyinka MD
      Wyatt comes with both parents four days after his second convulsion. He had been up until one in the morning getting a steer ready for the fair and was stacking bales at six. He felt his usual rising sensation, like the top of a roller coaster, and remembers nothing more until the ambulance. His father saw his head turn to the left before he stiffened and fell about four feet. The shoulder was reduced in the emergency room. He had not missed any tablets, and the level bears him out.

      His birth and early milestones were normal, and he has never had meningitis. He earns B grades. Today he is alert and a bit embarrassed, with his left arm in a sling and a healing bite on the side of the tongue. The neurological examination is otherwise normal.

      These are focal seizures from the right temporal lobe. We will begin la Costa mide at 50 milligrams twice daily, increase weekly to 150 twice daily, and then withdraw the leave a tear acetam. He must not drive, and that includes the tractor, until he has gone six months without an event. He must not climb ladders or work on roofs, and he should not use power saws or swim alone. I discussed sudden death in epilepsy frankly, and the value of regular sleep. If this drug fails I will admit him for video monitoring.

      >> 09/11/2025 Phone, Garrick Pham RN
      School nurse Mrs. Tolliver calling. Staring spell in 2nd period, picking at shirt, back to himself in 10 min. No rescue med needed. Still titrating so no change per MD. School's seizure action plan still lists the old drug and has no rescue order; they can't keep the spray without a new one. Reviewed first aid: on his side, time it, nothing in mouth, 911 if spray is used.

      >> 09/24/2025 Pharmacy, Beatrix Olander PharmD
      Rescue spray: plan covers one box per fill. Family needs a second for school and a third for grandmother's, where he sleeps on Wednesdays. Quantity override denied, ref PG-90318, prescriber letter required. Taught mother and pt with trainer device, do not prime. Mild dizziness for an hour after AM dose, better with food. Phone alarms set 7 and 7.

      >> 10/14/2025 Follow-up, Tomasz Ferreira PA-C
      Wyatt comes with both parents four days after his second convulsion. [carried forward] Here with mom today. No events x 33 days. More awake off levetiracetam. No diplopia. BP 116/68, no nystagmus, tandem nl. Shoulder slipped again putting on a jacket. Ortho (Dr. Kinnaird) proposes arthroscopic repair 12/18 and wants neuro clearance. Take lacosamide morning of surgery, IV is 1:1 if NPO. Avoid tramadol. Dentist Dr. Loomis to crown #9, asking about local anesthetic, no objection. Career center instructor needs list of what he CAN do: layout, estimating, hand tools at ground level. Earliest driving review 03/11/2026. RTC 01/13.

      >> 10/16/2025 Front office, K. Dunaway
      Mom dropped off forms: FFA national convention medical sheet (bus leaves 10/28, three hotel nights, advisor Mr. Breck) and a work note for Hulett Feed and Seed, where he bags on Saturdays. Grandmother would like instructions "in big letters, not on the computer." Forms take 5 to 7 buisness days. School excuse reprinted, first one went through the wash.
  - id: e-06
    split: test
    setting: pediatric gastroenterology clinic and infusion center
    age: 16
    sex: female
    ordinary:
      - The patient has Crohn's disease.
      - The patient needs infliximab infusions every six weeks.
      - The patient needs unrestricted bathroom access.
      - The patient must avoid NSAIDs.
      - The patient is allergic to amoxicillin.
      - The patient has iron deficiency anemia.
    text: |
      Blackstone Valley Children's Digestive Center, Providence RI
      IBD PROGRAM LONGITUDINAL SUMMARY (generated 05/15/2026)

      patient.name: Semedo, Nilda Marie
      patient.dob: 2009-11-21
      patient.age_sex: 16 F
      patient.mrn: C4470925
      guardian.primary: Adilson Semedo, father, portal proxy, 401-555-0186
      guardian.alternate: Zuleika Semedo, aunt, brings to infusions
      school: Slater Mill Academy, grade 10
      payer: Narrows Point Health HMO
      pcp: Gwen Thibodeau MD
      allergy: amoxicillin (hives, facial swelling)
      avoid: NSAIDs; live vaccines

      problems:
      K50.80 Crohn's disease of ileum and colon, inflammatory type
      D50.0 Iron deficiency anemia from blood loss
      M07.661 Enteropathic arthropathy, R knee
      E55.9 Vitamin D deficiency
      L52 Erythema nodosum, resolved

      meds.active:
      infliximab 10 mg/kg IV q6 weeks (new order 05/05, authorization pending)
      budesonide EC 9 mg qAM x 8 weeks from 05/05, then taper
      cholecalciferol 2,000 units daily
      polymeric formula 1.5 kcal/mL, 2 cartons daily
      acetaminophen 650 mg q6h PRN
      meds.stopped:
      prednisone 40 mg taper (ended 11/2025)
      ferrous sulfate (01/2026, cramps)
      infliximab 5 mg/kg q8 weeks (superseded)

      results:
      09/09/25 colonoscopy: deep linear ulcers terminal ileum, patchy R colitis, granulomas on biopsy. EGD normal.
      09/12/25 MR enterography: 14 cm ileal thickening, no stricture or abscess.
      09/12/25 baseline TB blood test negative; varicella immune.
      Calprotectin: 1,840 (09/25), 210 (12/25), 960 (04/26)
      04/28/26 Hgb 9.9, MCV 74, ferritin 8, CRP 24 mg/L, albumin 3.4, vit D 22
      04/28/26 infliximab trough 1.6 mcg/mL, antibodies not detected
      04/30/26 C. difficile and stool culture negative

      INFUSION SUITE RECORD
      date / weight / dose / remarks
      09/30/25 / 46.8 kg / 240 mg / 2 h, no reaction
      10/14/25 / 47.5 kg / 240 mg / no reaction, flu shot
      11/11/25 / 49.6 kg / 250 mg / two IV attempts
      01/06/26 / 51.9 kg / 260 mg / 1 h rate, therapy dog visited
      03/03/26 / 51.2 kg / 260 mg / no reaction
      04/28/26 / 49.4 kg / 250 mg / level drawn first

      [04/28/2026] Infusion nursing. Colette Marchand RN
      Pre-infusion checklist: fever no, antibiotics no, recent vaccines no. Says the medicine "runs out" around week five. 5-6 stools/day, one overnight, some blood. Pale. 22 g L forearm after numbing spray. VS stable throughout. Did geometry homework, had crackers and ginger ale. Mentions a substitute teacher refused her a hall pass and she now skips breakfast on test days so she won't need one. MD notified of symptoms. Discharged with aunt 1315.

      [05/05/2026] Dictated letter. Ravindra Koskinen MD
      Dear Dr. Thibodeau,
      It was a pleasure to see Nilda with her father. As you will recall, she was diagnosed with crones disease last September and did beautifully through the winter. Since March she has had a predictable return of cramping, urgency and a swollen right knee in the last three weeks of each cycle. She has lost two and a half kilograms and missed nine days of school. She plays the cello, and she had to leave the stage during the spring concert.

      She is tired looking but in good humor. There is mild tenderness in the right lower quadrant without a mass. She has two small mouth ulcers, and there is a modest effusion of the knee with full motion. Her shins are clear.

      Her drug level is low and she has made no antibodies, which means that the medicine is being cleared too quickly and has not failed. I am doubling the dose and shortening the interval to every six weeks, starting June 9, with view Dessa nide as a bridge. She could not tolerate iron by mouth, so I have ordered ferric carboxymaltose, two doses a week apart. I would like Dr. Halvard Nwosu in rheumatology to look at the knee, and she is due for a slit lamp examination. She must avoid ibuprofen and all other NSAIDs. Any fever above 101 should prompt a call the same day.

      At school she needs unrestricted bathroom access, stop the clock testing and a water bottle. I see no reason that she cannot attend her music camp.
      Sincerely yours. Transcribed electronically; sound-alike errors may remain.

      [05/07/2026] IBD team conference
      Present: GI x3, dietitian, pharmacist, coordinator. Case 4 of 11. Agree with escalation, no role for surgery. Goal trough above 5, recheck before third escalated dose. Repeat calprotectin in August. Dietitian: goal 2,300 kcal, soft cooked vegetables during flare, no popcorn. Likes vanilla formula only. Pawtuxet Home Medical needs a new necessity letter to keep shipping. Transition readiness checklist: knows drug names yes, calls for own refills no.

      [05/12/2026] Insurance desk. Yolanda Pires
      Narrows Point DENIED escalation, "exceeds labeled dose and frequency," ref NP-7731-B. Also wants site of care moved to home with Beacon Hill Infusion Nursing. Dad is OK with home later but not for the first big dose. Expedited appeal must go by 05/22. Iron approved, booked 05/19 and 05/26. Dad drives a city bus and needs his intermittant leave form updated for the added visits.

      [05/14/2026] Portal. Adilson Semedo
      Three things. Whispering Ledge Strings camp in Maine is July 5 to 18 and the nurse needs a doctor letter with medicines and when to call. The guidance counselor Mr. Oyama says the 504 meeting is May 27. And the oral surgeon Dr. Baptiste wants her wisdom teeth out in August, his sheet says everybody gets amoxicillin and Motrin after. I told them I don't think so. Can you write to him?
      Auto-reply: messages are read within two business days.
  - id: e-07
    split: test
    setting: pulmonary clinic
    age: 73
    sex: female
    ordinary:
      - The patient has severe COPD.
      - The patient needs oxygen at 2 liters per minute at rest.
      - The patient takes azithromycin.
      - The patient is allergic to levofloxacin.
      - The patient needs help with bathing.
      - The patient cannot climb stairs.
    text: |
      KANAWHA RIDGE LUNG SPECIALISTS      Charleston, WV      fax 304-555-0190
      CHART COPY 12/12/2025      page 1 of 1

      NAME         SIZEMORE, LORETTA FAYE
      BORN         08/30/1952    73 YRS    F
      NUMBER       KR-209954
      HOME         Laurel Fork Apartments 2C, second floor, no elevator; lives alone
      INSURER      Mountain Laurel Senior Plan
      MPOA         Denise Kuhl, daughter, has portal
      OTHER        Travis Sizemore, grandson, 304-555-0134
      TOBACCO      former, 48 pack-years, quit nine years ago
      ALLERGIES    levofloxacin (throat tightness, hives); codeine (vomiting)

      ACTIVE DIAGNOSES
      J43.2 Centrilobular emphysema (severe COPD, GOLD 3, group E)
      J96.11 Chronic respiratory failure with hypoxia
      R91.1 Solitary pulmonary nodule, RUL
      M81.0 Osteoporosis
      H25.13 Nuclear cataracts, bilateral
      Z99.81 Dependence on supplemental oxygen

      MEDICATION PROFILE
      Fluticasone furoate/umeclidinium/vilanterol 100/62.5/25, one inhalation daily
      Azithromycin 500 mg Mon Wed Fri, begun 12/02
      Ipratropium-albuterol nebs q6h PRN
      Albuterol HFA 2 puffs q4h PRN
      Alendronate 70 mg Saturdays
      Losartan 50 mg daily
      Oxygen 2 L/min at rest and sleep, 3 L/min walking; target 88-92%
      D/C: roflumilast (06/2025, diarrhea); prednisone 40 mg x 5 d (done 11/10); tiotropium (duplicate)

      DATA
      Spirometry 12/02, post-bronchodilator: FEV1 0.74 L (36%), FVC 1.90 L, ratio 0.39, DLCO 34%, RV 205%
      ABG 11/09 on 2 L: pH 7.39, pCO2 46, pO2 64
      Labs 12/02: Hgb 14.6, eos 90, bicarb 29, Cr 0.8, K 4.1. QTc 431
      Walk test 12/02: room air rest 86%; 2 L rest 92%; walking on pulse setting 4, 84%; walking on 3 L continuous, 90%, 610 feet
      CT 11/06: no embolus. Upper lobe emphysema. Solid RUL nodule 9 mm, was 6 mm in March.
      PET 11/24: nodule SUV 1.9, nodes quiet.

      *** HOSPITAL DISCHARGE 11/10/2025, Anselm Ruggiero DO ***
      Admitted 11/06 with third exacerbation this year, rhinovirus positive. BiPAP first night only. Treated with steroids, nebs, doxycycline. Could not be weaned from oxygen, new home setup through Coal River Respiratory Supply. Declined rehab facility because of her cat. Carried upstairs by ambulance crew. Nodule needs outpatient follow up. Full code, but would not want a tracheostomy. Pneumococcal and RSV vaccines current. Dentures, upper, returned to patient.

      *** HOME HEALTH OT 11/19/2025, Junie Albrecht OTR, Three Forks Home Care ***
      Sat fell to 85% stepping over tub wall, 4 min to recover. Needs hands-on help with bathing; requesting aide 3x/wk and transfer bench. Managed 3 of 14 stairs and had to sit. Cannot climb stairs, grandson and a neighbor take her down in a chair for appointments. 50 ft tubing is a trip hazard, cat chases it. Electric range. No smoking sign posted. Candles removed with some discussion. Unit 1A comes vacant in January and manager Mr. Stroud will transfer her with a doctor's letter.

      *** OFFICE, DICTATED 12/02/2025, Noor Haddadin MD ***
      Mrs. Sizemore is a retired school secretary whom I have followed for four years. She tells me she is about three quarters of the way back to herself. She coughs up a teaspoon of white sputum each morning and has seen no blood. She is breathless dressing and has to rest between making the two sides of the bed. Her inhaler technique is good. She has lost four pounds.

      She is a thin woman speaking in short sentences through pursed lips. Breath sounds are distant, without weeze. There is no clubbing or edema.

      First, regarding the emphysema, she keeps exacerbating on triple therapy, so I am adding a Zithromax in three days a week. She needs a baseline hearing test, and her pharmacist at Elk Street Drug should watch for other drugs that lengthen the QT. I am referring her to pulmonary rehabilitation once she can get out of the building. Second, regarding oxygen, the pulse device that she was issued does not hold her saturation, and she cannot pull the large cylinders. She requires a portable unit with continuous flow. Third, the nodule has grown, and I told her plainly that it may be a small cancer and may not. I will take it to conference. Fourth, Dr. Whitlow would like to do her cataracts. That is acceptable under topical anesthesia with the head raised, as she cannot lie flat for more than ten minutes. Scratch that, five minutes.

      *** NODULE BOARD 12/09/2025, scribe M. Cottrill RN ***
      Reviewed by radiology, thoracic surgery, pulmonary. Mrs. Sizemore is a retired school secretary whom I have followed for four years. Estimated probability of malignancy: intermediate. Surgical candidate: no. Needle biopsy: not advised, surrounding bullae. Recommendation: refer to Dr. Emeka Lindahl, interventional pulmonology, Morgantown, for robotic bronchoscopy, and opinion on endobronchial valves at same visit. If patient declines, CT in February. Tracking category: amber.

      *** TELEPHONE 12/11/2025, Shawna Legg MA ***
      Pt agrees to Morgantown but wants it after Christmas. Plan denied the continuous flow portable as a "convenience item," letter dated 12/08. Supplier also says our order is missing the walk test. Power company has a medical priority form for outages, she lost power twice last winter; has backup tank for aprox 5 hours. Valley Stair-Chair Transport needs a certification for the trip. Daughter in Raleigh messaged asking what the spot on the lung means and whether her mother can ride five hours to visit. Pt asked us to tell the doctor the fudge at the desk is from her.

      RECALL: ECG 01/06/2026. Office closed December 24 through 26. In bad weather call before traveling.
  - id: e-08
    split: test
    setting: endocrinology clinic
    age: 24
    sex: male
    ordinary:
      - The patient has type 1 diabetes.
      - The patient takes insulin lispro with meals.
      - The patient has celiac disease.
      - The patient must not work at heights.
      - The patient needs a continuous glucose monitor.
      - The patient needs nasal glucagon kept within reach.
    text: |
      High Plains Diabetes & Thyroid | Amarillo, Texas | Continuity export, 07/25/2025

      "name": "Quach, Brandon Minh"
      "dob": "12/06/2000", "age": 24, "sex": "male"
      "mrn": "HP0048316", "cell": "806-555-0119"
      "employer": "Caprock Wind Services, turbine technician"
      "plan": "Llano Benefit Administrators"
      "emergency": "Thuy Quach, mother, Vietnamese interpreter"
      "portal_share": "Linh Quach, sister"
      "household": "one roommate, Cody"
      "allergies": "cefaclor (rash); acrylate sensor adhesive (weeping dermatitis)"

      PROBLEMS
      E10.649 Type 1 diabetes with hypoglycemia, onset 03/2025
      K90.0 Celiac disease, biopsy confirmed 06/2025
      L23.1 Allergic contact dermatitis due to adhesive
      E10.10 Ketoacidosis, resolved

      MEDS
      insulin degludec 14 units every evening (was 20)
      insulin lispro with meals, 1 unit per 15 g; correction 1 per 60 over 150
      glucagon nasal 3 mg PRN severe low
      glucose tablets 16 g PRN under 70
      triamcinolone 0.1% cream BID to old sensor sites, 10 days
      urine ketone strips when ill or over 250
      Discontinued: metformin 500 mg BID (urgent care, taken six days in March); insulin glargine (05/2025, stinging)

      RESULTS
      03/17 glucose 548, pH 7.14, bicarb 9, beta-hydroxybutyrate 6.2, A1c 12.6
      03/18 GAD65 >250, ZnT8 positive, C-peptide 0.3
      04/22 tTG-IgA 118 H, total IgA normal, TSH 1.7, ferritin 19
      06/05 duodenal biopsy Marsh 3b
      07/15 A1c 6.6, Cr 0.9, LDL 88, AM cortisol 16.2, urine albumin/creatinine 6

      SENSOR DOWNLOAD, 14 days ending 07/15
      wear time 58% | mean 131 | in range 76% | above 180 15% | 54-69 7% | below 54 2%
      Pattern detected: lows weekdays 1000-1400. Alarm volume: vibrate. This report is not a substitute for professional advice.

      MAIL PHARMACY LOG, Windmill Direct
      05/20 degludec pens, 1 box, shipped with ice
      06/17 lispro pens, 1 box, sat on porch 6 h at 103 F, replaced 06/18
      06/17 sensors x3, preferred brand, shipped
      07/16 sensors, alternate brand: NOT COVERED, exception needed
      07/16 automated pump starter kit: DENIED, requires six months of injections
      07/17 nasal glucagon two-pack, shipped

      NOTE 1 of 5. 04/22/2025. Diabetes education, Marisela Dunlap RN CDCES
      Second class, attended with sister. Counts carbs accurately, built his own spreadsheet. Injection technique good. Rule of 15 and sick day plan reviewed. Never skip basal. Regained 9 of the 22 lb lost. Still bloated with loose stools, will tell MD. Has a beer or two at cookouts, advised to eat with it. Handouts given: Feet, Travel, Sharps Disposal in Texas. Rated class 4 of 5, room was cold.

      NOTE 2 of 5. 07/09/2025. On-call, Ignatius Bello MD
      Paged 1340 by pt. Became sweaty and confused at the top of a 260 ft tower about 1115, after the climb. Sensor was off because of rash. Coworker got two gels and a sports drink into him, fingerstick 44 then 96. Lowered by the rescue team. No LOC, no seizure, no injury. Glucagon was in the truck. Took full breakfast bolus. Told to cut degludec to 16 tonight, no climbing, no driving today, check at 0300.

      NOTE 3 of 5. 07/15/2025. Dictated, Annika Srinivasan MD
      This 24-year-old gentleman returns early because of last week's severe low. He presented in March in key to acidosis and is now well into his honeymoon phase, so that his insulin needs have fallen just as the summer climbing schedule has picked up. He usually feels shaky at about 65 but says it is hard to tell from ordinary exertion in a harness. He has been gluten free for five weeks, and his bowels are already better.

      He weighs 148 pounds, with a pressure of 118/72. The thyroid is normal. On the backs of both arms there are sharply outlined, crusted ovals exactly the size of his sensor. Barrier film and a hydrocolloid underlay have both failed. Monofilament testing is intact.

      I have lowered the basil insulin to 14 units, and he will halve his meal dose before heavy work. He needs a continuous glucose monitor that he can actually wear, and a sample of the other brand has caused no rash in the past five days. I am asking Dr. Prewitt in dermatology for patch testing. A pump that suspends delivery automatically is the right treatment, and I do not think it is safe to wait until the fall for it. Nasal glucagon must be kept within reach, and his crew should be shown how to give it.

      He must not work at heights until I review him on September 16. Ground duties are fine, with breaks to test and eat. He should check before driving and be above 90. He loves the job, and I expect to get him back to it.

      NOTE 4 of 5. 07/18/2025. Nutrition, Opal Yazzie RDN
      Gluten free about 90%. Hidden sources found: soy sauce and hoisin at mom's, shared toaster, truck stop jerky. Rice, pho noodles, fish sauce OK. Mother wants to know what she can cook and keeps sending bitter melon tea to replace the shots; sister asks for a letter to the family. Attending a week of company training in Sweetwater 08/11, and the lodge needs a note for a room refrigerator and meals. Repeat tTG in December with GI, Dr. Mbeki.

      NOTE 5 of 5. 07/24/2025. Clerical, R. Tafoya
      Recieved fitness for duty packet from Dr. Coyle, Panhandle Occupational Medicine, and separate restrictions sheet from site supervisor. Both appeals still to be written. Dentist (Bell Avenue Smiles) wants insulin instructions for a fasting sedation visit 08/22. Pt left his water jug in room 3.
  - id: e-09
    split: test
    setting: hematology-oncology clinic
    age: 68
    sex: male
    ordinary:
      - The patient has diffuse large B-cell lymphoma.
      - The patient receives R-CHOP chemotherapy.
      - The patient needs emergency care for a fever of 100.4 or higher.
      - The patient is allergic to allopurinol.
      - The patient takes acyclovir.
      - The patient needs a cane.
    text: |
      OGEECHEE BLOOD AND CANCER GROUP, SAVANNAH
      Lymphoma service: interval record for outside providers
      Prepared 03/06/2026

      Patient > Cornelius A. Rutledge
      Demographics > 68 y, male, born 09/12/1957
      Unit number > 77-40-318
      Lives with > wife, Earline (health care agent), 912-555-0148
      Portal > daughter, Simone Rutledge-Bay, Atlanta
      Insurance > Tidewater Gold Medicare PPO
      Work > part-time harbor tour narrator, Marsh Hen Cruises
      Allergies > ALLOPURINOL, diffuse rash 12/2025. Shellfish, hives.
      Banner > ON CHEMOTHERAPY. FEVER IS AN EMERGENCY.

      Diagnosis list
      C83.38 Diffuse large B-cell lymphoma, nodes of multiple sites, stage III
      D70.1 with R50.81 Febrile neutropenia, resolved
      G62.0 Vincristine neuropathy with left foot drop
      E11.65 Type 2 diabetes with hyperglycemia on steroid days
      K59.03 Drug-induced constipation

      Regimen > R-CHOP every 21 days x 6, BSA 2.04
      rituximab 375 mg/m2; cyclophosphamide 750 mg/m2; doxorubicin 50 mg/m2; prednisone 100 mg days 1-5; pegfilgrastim 6 mg day 2
      Home > acyclovir 400 mg BID; metformin 1,000 mg BID; NPH insulin 18 units with each prednisone dose; pantoprazole 40 mg daily; senna 2 tabs BID; ondansetron 8 mg PRN; loratadine 10 mg for bone ache
      Off > vincristine (03/03); allopurinol (12/22); hydrochlorothiazide (01/2026, low sodium); cefepime (inpatient, completed)

      Hematologic malignancy board, 12/17/2025
      Two months of drenching sweats and a left neck mass. Excisional biopsy: large B cells, CD20 positive, germinal center type, Ki-67 80%. PET: cervical, mediastinal and para-aortic nodes, largest 5.8 cm, no marrow uptake. LDH 412. IPI 3. Echo EF 60%. Pre-rituximab viral serologies all nonreactive. Intent curative. CNS prophylaxis not recommended. Slides returned to outside pathology by courier.

      Chair log
      Cycle 1 > 12/30 > full doses, vincristine 2 mg > rigors at 100 mg/h, paused 30 min, finished 1710 > growth factor missed, on-body injector fell off
      Cycle 2 > 01/20 > full doses > no reaction > growth factor in clinic
      Cycle 3 > 02/10 > vincristine cut to 1 mg > 90 minute rituximab > growth factor in clinic
      Cycle 4 > 03/03 > vincristine omitted > blood return verified x3 > growth factor in clinic
      Cumulative doxorubicin > 200 mg/m2
      Lunch preference > pimento cheese

      Values
      01/08 > ANC 0.2, Hgb 10.9, plt 96, Na 129, lactate 1.4
      03/03 > ANC 3.4, Hgb 10.2, plt 188, Na 137, Cr 1.0, LDH 198, A1c 7.8, B12 540
      02/26 interim PET > Deauville 2, largest node 1.6 cm

      01/12/2026, discharge note, Philippa Nakagawa MD, hospitalist
      Admitted 01/08, day 10 of cycle 1, T 102.1. Had waited overnight at home so as not to bother anyone. Cefepime x 4 days, filgrastim x 3. Cultures from port and periphery no growth, CXR clear. ANC 2.1 at discharge. Thiazide stopped. Instructed in strong terms that 100.4 or higher means the emergency room at once, no Tylenol first. Wallet card given. Activity as tolerated. Ambulating independantly.

      02/13/2026, telephone, Dashiell Moreau RN
      Wife reports sugars 290-340 at supper on prednisone days, normal the rest of the cycle. NPH raised from 12 to 18 units per NP. No insulin on non-steroid days; the label from Habersham Corner Pharmacy says "daily" and needs correcting. Bowels moved yesterday. Also he caught his toe on the church steps Wednesday and went down on one knee, no head strike. Will flag for MD.

      03/03/2026, letter dictated by Leopold Anand MD to Dr. Verna Gadsden
      Dear Dr. Gadsden, I have good news and a complication. Mr. Rutledge's scan after three cycles shows a complete metabolic response. The sweats are gone and I can no longer feel anything in his neck. He asked me to repeat this twice so that he could get the wording right for his men's breakfast.

      The complication is that the Vin Christine has injured his nerves despite a dose reduction. His feet are numb to the ankle, and the left one slaps when he walks. Dorsiflexion is three out of five on that side and the ankle jerks are absent. He has no back pain and no bladder trouble. I have withdrawn the drug for good. Recovery is usual but takes many months. I am referring him to Dr. Ostrowski in neurology for nerve conduction studies, and I would value your help with the diabetes.

      We will complete our chop on March 24 and April 14 and repeat the PET in late May. He should stay off boats and out of crowds until then. Routine dental cleaning should wait, and Dr. Pinckney's office has asked for that in writing. He received a summons for jury service on April 6, which falls near his low point, and I will ask the clerk to excuse him.

      03/05/2026, physical therapy, Aurelio Banks PT
      Steppage gait L. Berg 43/56. Needs a cane, R hand, at all times; height adjusted. Carbon fiber AFO recommended, script to Coastal Empire Orthotics. Home visits twice weekly preferred during chemo, Live Oak Home Therapy needs homebound statement. Remove hall runner. Check feet nightly. Pt told a long story about the lighthouse.

      03/06/2026, business office, T. Mixon
      Tidewater denied May PET as exceeding scan limit, ref TG-118406. Marsh Hen wants expected return date for summer roster. Supplemental cancer policy (Palmetto Fidelity) claim needs treatment dates. Daughter wrote asking whether a clear scan means he can skip the last two rounds, and whether the grandchildren can come at Easter; forwarded to nurse.
  - id: e-10
    split: test
    setting: heart failure clinic
    age: 49
    sex: female
    ordinary:
      - The patient has heart failure with reduced ejection fraction.
      - The patient takes ticagrelor.
      - The patient is scheduled for a defibrillator implant on 10/09/2025.
      - The patient must not lift more than 15 pounds.
      - The patient needs a low-sodium diet.
      - The patient is allergic to morphine.
    text: |
      SAN JOAQUIN DELTA CARDIOLOGY - Heart Function Clinic - Stockton CA
      Selected documents, newest first. Exported 09/19/25 16:05

      PT NAME= Sandhawalia, Harleen K.; DOB= 04/23/1976; AGE= 49; SEX= F
      MRN= 5528-0931; TEL= 209-555-0172; LANG= English, Punjabi
      INS= Orchard State HMO; EMPLOYER= Calaveras Parcel Hub (sorter lead)
      AGENT= Gurdeep Sandhawalia (husband, long-haul driver)
      PORTAL PROXY= Jasnoor Sandhawalia (daughter, 22)
      ALLERGY= morphine (hives, hypotension)

      DX= I50.22 chronic systolic heart failure (HFrEF); I25.5 ischemic cardiomyopathy; I25.2 anterior MI 05/27/25; Z95.5 LAD stent; I47.29 nonsustained VT; E61.1 iron deficiency; E78.00 hypercholesterolemia; R06.83 snoring

      RX ACTIVE=
      aspirin 81 mg daily
      ticagrelor 90 mg BID, through at least 05/2026
      sacubitril-valsartan 49/51 mg BID
      metoprolol succinate 100 mg daily
      spironolactone 25 mg daily
      dapagliflozin 10 mg daily
      atorvastatin 80 mg nightly
      furosemide 20 mg daily, extra tablet for gain of 3 lb overnight
      nitroglycerin 0.4 mg SL PRN
      RX ENDED= losartan 25 mg (06/17, switched); carvedilol (06/17, lightheaded); diclofenac (05/27, do not resume)

      RESULTS=
      Echo 05/29: EF 25%, anterior and apical akinesis
      Echo 09/08 with contrast: EF 28%, no apical thrombus, mild MR
      ECG 09/16: sinus 64, anterior Q waves, QRS 98
      Labs 08/12: ferritin 41, TSAT 14%, Hgb 12.1
      Labs 09/16: Na 138, K 4.8, Cr 1.04, NT-proBNP 1,120 (3,900 in June), LDL 52, A1c 5.6

      REMOTE MONITORING=
      09/01 162.0 lb, BP 104/66, vest worn 23.1 h
      09/05 162.4 lb, BP 102/64, vest worn 23.4 h, 11 beat VT, no shock
      09/08 166.2 lb, BP 112/70, ALERT, nurse called
      09/11 162.8 lb, BP 100/62, vest worn 22.9 h
      09/15 41.0 lb, reading discarded (nephew on scale)

      ---- 09/18/25 Care coordination / Benedicta Oyler RN
      Orchard State ended coverage of wearable defibrillator at 90 days. Vendor (Sentry Cardiac) is leaving it on her while we appeal for the gap to implant. Implant itself approved. State disability extension due 09/30. Parcel hub's leave administrator asks if she can return "full duty" on 10/01 and, for later, whether the conveyor motors and security gate are a problem with a device. Periodontist Dr. Farrokh sent a form asking to stop blood thinners 7 days for gum surgery: NO, needs a written reply. Husband is on the road until 10/06. Daughter asks what to do if the vest alarms and whether mom can be home alone.

      ---- 09/16/25 Dictated / Matthias Oyelowo MD, to Dr. Celeste Ibarra, primary care
      I had the pleasure of seeing Mrs. Sandhawalia sixteen weeks after her heart attack. You will remember that she worked through a night shift with what she took for indigestion and reached us about fourteen hours late. She can now shop if she leans on the cart, and she manages one flight of stairs slowly. She has had no angina, fainting or shocks. She has never smoked and does not drink.

      Her pressure is 102/64 and her weight is 162 pounds. The neck veins are flat, the lungs are clear and the ankles are slim. There is a patch of chafing beneath the left electrode.

      Unfortunately her ejection fraction has hardly moved after three months on all four pillars of therapy, and her pressure leaves me no room to raise the in Tresto. She therefore meets criteria for a primary prevention D fibrillator. We went through the decision aid together, and she wishes to proceed. Dr. Wen will implant it on October 9. Both antiplatelet drugs continue straight through, since the stent is new. She should hold dapagliflozin for three days beforehand. Afterwards she is not to raise the left arm above the shoulder for four weeks.

      She must not lift more than 15 pounds, and I do not foresee her handling freight again, although a seated job may be possible by December. Her daughter describes loud snoring with pauses, so I am requesting a study from Dr. Lachance at Delta Sleep Center. I would also like the advanced heart failure group in Sacramento to meet her once while she is well. Thank you for allowing me to participate in the care of this delightful gentleman. Correction, lady.

      ---- 09/08/25 Phone / Tyrell Magsaysay RN
      Wt up 4 lb after three day family wedding. Pickles, papad, catered food. Slept on 3 pillows. No CP. Furosemide 40 mg x 3 days per protocol, then back to 20. Reinforced low sodium diet, 2,000 mg, and no potassium salt substitute. Vegetarian; Valley Hearth Meals can deliver if we send a diet order. Will call Thursday.

      ---- 08/26/25 Infusion room / Svetlana Achebe RN
      Ferric carboxymaltose 1,000 mg in 250 mL NS, R antecubital, 1005 to 1025. Lot scanned. Observed 30 min. BP 106/68 before, 102/66 after. No flushing, no staining at site. Patient identified using two identifiers. Recheck iron in 12 weeks. Asked for the wifi password and a second pillow.

      ---- 08/21/25 Cardiac rehab / Keoni Pratt, exercise physiologist
      Session 14 of 36. Treadmill 1.9 mph x 18 min, recumbent bike 10 min, 2.8 METs, RPE 13. Rare PVCs. Brief air hunger at rest since starting ticagrelor, not limiting. Missed two sessions for lack of a ride, since daughter is back at college on weekdays. Dial-a-ride needs eligibilty form. Will need a new clearance to resume after any procedure. Personal goal: cook in the temple kitchen again by spring. Locker 8.
  - id: e-11
    split: test
    setting: nephrology home dialysis program
    age: 76
    sex: female
    ordinary:
      - The patient does peritoneal dialysis every night.
      - The patient is being treated for peritonitis.
      - The patient has low vision.
      - The patient needs a trained helper to connect her dialysis.
      - The patient is allergic to ACE inhibitors.
      - The patient must not lift more than 10 pounds.
    text: |
      Bayou Vermilion Nephrology, Home Therapies Unit (Lafayette, Louisiana)
      PERITONEAL DIALYSIS FLOW CHART AND NOTES, period ending 06/20/2025

      Who: Eugenie T. Robichaux, female, age 76
      Birthdate: November 3, 1948
      Program ID: PD-0417    Home phone: 337-555-0125
      Payers: Medicare B; Acadian Rx Part D; Pelican Supplement
      Proxy: niece, Claudette Sonnier (portal yes)
      Other family: son, Remy, works offshore 14 on/14 off (portal no)
      Home: single story, well water, one parakeet
      Allergy: ACE inhibitors (tongue swelling). Mupirocin (local rash).

      Carried problems
      (1) N18.6 ESRD, with I12.0 hypertensive kidney disease; on PD two years
      (2) T85.71XA PD catheter-related peritonitis, first episode
      (3) H35.3231 Wet macular degeneration, both eyes, low vision
      (4) K42.9 Umbilical hernia, reducible
      (5) E87.6 Hypokalemia
      (6) D63.1 Anemia of CKD

      Cycler script: nightly, 9 hours, 4 fills of 1,800 mL, 1.5% and 2.5% dextrose. Normally dry by day; 1,000 mL antibiotic dwell for now. Target 61 kg. Urine 550 mL/day.

      Medicines
      - cefazolin 1,250 mg intraperitoneal daily, six hour dwell, through 06/23
      - nystatin 500,000 units PO QID through 06/30
      - gentamicin 0.1% cream to exit site daily
      - nifedipine ER 60 mg daily
      - bumetanide 2 mg BID
      - potassium chloride 20 mEq daily
      - calcium acetate 667 mg, two with meals
      - darbepoetin 40 mcg SC every two weeks
      - polyethylene glycol 17 g daily
      - aflibercept eye injections every 8 weeks, outside
      Finished or stopped: ceftazidime IP (06/12, culture back); heparin 500 units/L (06/13); milk of magnesia (bought on her own, told never)

      Effluent
      06/09: cloudy, WBC 2,340, 88% neutrophils
      06/12: hazy, WBC 310. Culture Staph epidermidis, oxacillin susceptible
      06/16: clear, WBC 42
      Blood 06/16: K 3.4, albumin 3.1, phos 4.6, Ca 9.0, Hgb 10.4, BUN 48, Cr 7.2
      Weekly Kt/V in April: 1.92

      Modem upload
      06/15 UF 640 mL, alarms 0
      06/16 UF 710 mL, alarms 1, slow drain, lying on tubing
      06/17 UF 590 mL, alarms 0
      06/18 no data, thunderstorm

      June 9, urgent nurse visit (Thaddeus Guillory, RN)
      Belly pain since last night, 6/10. Niece noticed the drain bag looked like pineapple juice; pt could not see that it was cloudy. T 99.8, BP 138/76. Diffusely tender, no rebound. Exit site clean, tunnel nontender. Thinks she may have brushed the tip against her housecoat Saturday. Sample sent, both antibiotics instilled 1040. Transfer set changed. MD agrees with outpatient tx, niece will stay the two weeks and was checked off on adding medicine to bags.

      June 13, home visit (Perpetua Nguyen, RN, training nurse)
      Pain gone. Observed full setup. Knows every step by heart and corrected me on one. However missed the connector on 2 of 3 tries and cannot read bag strength or cycler screen, even with magnifier. Needs a trained helper for every connection. Handwashing good. Ceiling fan off, bird moved to kitchen. Thirty boxes stacked in carport, too hot; Gulfway Renal Supply driver will carry inside and rotate stock only with a medical note. Hurricane kit checked, batterys expired.

      June 17, dictated clinic note (Farid Delacroix-Amin, MD)
      Miss Eugenie is seen with her niece on the ninth day of treatment for pair it tinnitus. She is eating again and the fluid has cleared. This was a touch contamination, and the real cause is her eyesight, which has slipped to 20/200 in the better eye. Her mind is as sharp as ever. She sewed wedding gowns for forty years and does not like being told that her hands need supervising.

      Her pressure is 134/72. The abdomen is soft. The hernia at the navel has grown to three centimeters and reduces easily. She must not lift more than ten pounds, which rules out the large solution bags.

      We discussed changing to hemodialysis, and she firmly prefers to stay home. I think that is reasonable if someone connects her each evening and disconnects her each morning. I will write to Teche Country Home Care about an aide whom we would train. I am referring her to Dr. Broussard-Lee for a mesh repair in late July, after which she will need two weeks of low volume exchanges lying down. The surgeon should have her drained beforehand. She is to have amoxicillin, two grams, before her extraction with Dr. Hebert. I have also asked the Lighthouse Point low vision service to see her. Her potassium is low, and I have told her, to her astonishment, to eat more sweet potatoes.

      June 18, quality meeting extract (Odile Marks, administrator)
      Event reviewed. Root cause: vision. Preventable: possibly. Hospitalized: no. Catheter retained: yes. Action: add eye chart to six month retraining for all patients. Unit rate 0.24 episodes per year, within goal. Refrigerator log was not initialed on two dates.

      June 20, case management (Lucius Batiste, LMSW)
      Her long term care policy, Evangeline Mutual, turned down aide hours because she bathes and dresses herself. Can be reconsidered with physician letter. Niece must return to the bank 06/24 and needs a caregiver leave form for the surgery week. Magnolia Terrace nursing home would take her for post-op respite but has never had a cycler, and director of nursing wants a summary first. Parish special needs evacuation registry form is due, must mention electricity. Son called from the platform on a bad line, asks that someone email him what happened and whether he should come in.
  - id: e-12
    split: test
    setting: rheumatology infusion clinic
    age: 59
    sex: male
    ordinary:
      - The patient has tophaceous gout.
      - The patient receives pegloticase infusions every two weeks.
      - The patient takes methotrexate.
      - The patient must not take clarithromycin.
      - The patient needs extra-depth shoes.
      - The patient must not stand for more than 30 minutes at a time.
    text: |
      LEHIGH FORGE RHEUMATOLOGY AND INFUSION / Bethlehem PA / therapy plan printout / 01/23/2026

      Patient|Szczepanik, Leon W
      DOB|07/08/1966|59|M
      Account|LF-118530
      Phone|610-555-0157, no voicemail set up
      Carrier|Anthracite Trades Welfare Fund
      Job|press brake operator, Monocacy Sheet Metal
      Contact|Halina Dorn, sister, portal proxy
      Contact|Peter Szczepanik, son, Scranton
      Allergy|allopurinol: blistering rash, hospitalized
      Interaction alert|on colchicine: NO CLARITHROMYCIN
      Protocol alert|no oral urate-lowering drugs during pegloticase

      Dx|M1A.09X1|chronic tophaceous gout, multiple sites
      Dx|N18.31|CKD 3a
      Dx|I10|hypertension
      Dx|G47.33|sleep apnea, on CPAP
      Dx|Z87.442|past uric acid kidney stones
      Dx|S62.616D|fracture R small finger proximal phalanx, healing

      Med|pegloticase 8 mg IV every two weeks
      Med|premeds: methylprednisolone 40 mg IV, fexofenadine 180 mg, acetaminophen 1,000 mg
      Med|methotrexate 15 mg PO once weekly, Fridays, since 10/17/25
      Med|folic acid 1 mg daily
      Med|colchicine 0.6 mg daily
      Med|amlodipine 10 mg daily
      Med|potassium citrate 10 mEq BID
      Med|prednisone 30 mg x 5 days for flares, keeps at home
      Stopped|febuxostat 80 mg|11/2025|urate never below 7.8
      Stopped|chlorthalidone|04/2025|raises urate
      Stopped|indomethacin|02/2025|creatinine

      Lab|10/07/25|urate 9.6, Cr 1.48, eGFR 54, ALT 28, G6PD activity normal
      Lab|01/12/26|Cr 1.44, K 4.5, ALT 33, WBC 6.4, Hgb 13.8, MCV 94, CRP 6 mg/L
      Fluid|02/11/25|L knee: needle-shaped negatively birefringent crystals, no growth
      Xray|10/07/25|feet: punched-out erosions both first MTPs, overhanging edges

      INFUSIONS (urate is drawn within 48 hours before each; hold and call if above 6)
      #1|11/19|urate 9.9, baseline|120 min|no reaction
      #2|12/03|urate <1.5|120 min|flare both ankles the week before
      #3|12/17|urate <1.5|120 min|BP 158/92, recheck 142/84
      #4|12/31|urate <1.5|120 min|clinic closed early, observed full hour
      #5|01/14|urate <1.5|120 min|no reaction, slept
      #6|01/28|ON HOLD, authorization
      Drug source|Keelson Specialty, ships to clinic, one vial, signature required
      Shipment|01/09|received 0940, temperature indicator normal, refrigerator B, second shelf
      Shipment|01/23|not released, benefits investigation open, representative will call back within two business days

      == Dictation. Yevgenia Balogun, MD. 01/14/2026 ==
      This is a progress letter to Dr. Amos Tran regarding Leon Szczepanik, that is S as in Sam, Z, C, Z. He has had gout for twenty years, and by last autumn he had lumps on both elbows, six fingers and both feet, with eight attacks in twelve months. He could not take allopurinol and did not respond to the alternative. Probenecid is ruled out by his stones. He has now had five doses of peg lot a case, and I saw him in the chair today.

      The response is gratifying. The toe fuss on the left elbow has gone from 4.5 to 2.8 centimeters, and he can get his hand into his trouser pocket for the first time in years. The early flares have settled. He has had no mouth sores, cough or nausea from the methotrexate, which is there to stop him from making antibodies to the infusion. He drinks no alcohol and has given up his two liters of cola a day.

      The right foot remains the problem. A large deposit over the great toe joint rubs against his steel toe boot, and the skin is thin and shiny, with a pinhole that leaks chalk. It is not infected. I am sending him to Dr. Marguerite Osei, foot and ankle surgery, to consider debulking. He needs extra-depth shoes, and he must not stand for more than thirty minutes at a time. A stool at the machine would do.

      I expect to treat for nine to twelve months. Please do not be alarmed by the very low uric acid, and please do not restart his old tablets, because they would mask the rise that warns us of a reaction. A gap of more than four weeks could cost him the drug altogether.

      == Pharmacist call. Idris Kowalyshyn, PharmD. 12/22/2025 ==
      Saucon Pharmacy caught a clarithromycin Rx from urgent care for sinusitis. Not dispensed. Changed to doxycycline 100 mg BID x 7 d. Pt told he must not take clarithromycin with colchicine, and to avoid Bactrim with methotrexate. Skip this Friday's methotrexate only if febrile. He had not mentioned either drug to urgent care because "they didn't ask about gout." Pharmacy would like a current list from us. Wallet card mailed.

      == Infusion nursing. Bernadette Ruiz-Hale, RN. 01/14/2026 ==
      Arrived ambulatory in bedroom slipper on R. Urate verified by two RNs. 22 g L forearm, avoiding tophi. Emergency kit at chairside, seal intact. Flare both ankles the week before. Correction, that is old text, no flare this interval. Foam dressing to R great toe, scant white drainage, no warmth. Drowsy afterward, sister drove. Watched two episodes of a fishing program.

      == Reimbursement. Nadia Voskuijlen. 01/20/2026 ==
      New plan year, Fund has a new review company. Continuation DENIED: "uric acid is normal, therapy no longer necessary." Ref AT-26-00419. Urgent appeal needs measurements and treatment history. Stepwell Pedorthics needs Rx and diagnosis for safety-rated footwear. Plant HR, Mr. Gehman, wants restrictions and leave form covering alternate Wednesdays.

      == Front desk. C. Yoder. 01/22/2026 ==
      Attorney Priscilla Vandermeer's office phoned. She represents pt over the October rear-end collision in which he broke the finger; other driver's insurer says the stiffness is all gout. Wants a short narrative on hand function before and after. Sister asked if he may have pierogi and kielbasa at the parish supper, and what to do if the toe turns red on a weekend. Dentist Dr. Rao also faxed a medication questionaire. All placed in blue folder.
  - id: e-13
    split: test
    setting: neurology clinic
    age: 43
    sex: female
    ordinary:
      - The patient has multiple sclerosis.
      - The patient receives ocrelizumab infusions.
      - The patient takes baclofen.
      - The patient needs a brace for her right ankle.
      - The patient must avoid heat.
      - The patient is allergic to nitrofurantoin.
    text: |
      Sawtooth Neurology Partners :: Boise, Idaho
      Neuroimmunology chart abstract :: 06/12/2026

      IDENTITY
        name :: Maite Sagastume
        born :: 02/17/1983 (43), female
        record :: SN-640277
        phone :: 208-555-0194
        insurer :: Gem Basin Public Employees
        occupation :: seventh grade science teacher, Owyhee View Middle School
        household :: husband Joel Prentiss (agent, portal); son, 11
        also involved :: Begona Sagastume, mother
        allergies :: nitrofurantoin (rash, wheeze)

      CONDITIONS
        G35 :: multiple sclerosis, relapsing-remitting, diagnosed eight years ago (legacy code, update prompt dismissed)
        M21.371 :: foot drop, right
        R25.2 :: leg spasms
        N31.9 :: neurogenic bladder, urgency
        H47.292 :: optic pallor, left, old neuritis

      TREATMENT
        ocrelizumab :: 600 mg IV every six months
        baclofen :: 10 mg morning and noon, 20 mg bedtime; never stop abruptly
        dalfampridine ER :: 10 mg q12h
        mirabegron :: 50 mg daily
        vitamin D3 :: 4,000 units daily
        former :: dimethyl fumarate (ended 09/2025, relapse); glatiramer (injection lumps); oxybutynin (dry mouth); methylprednisolone 1 g x 3 days (09/2025)

      MEASURES
        MRI 09/16/25 :: enhancing right lateral cord lesion at C4, two new periventricular lesions
        MRI 05/19/26 :: nothing new, no enhancement
        labs 05/05/26 :: IgG 820, CD19 under 1%, lymphocytes 1.3, Cr 0.7, CrCl 104, ALT 17, vitamin D 48
        urine 05/05/26 :: clear; post-void residual 140 mL
        25-foot walk :: 9.4 s (01/13), 7.1 s (03/10, on dalfampridine), 7.2 s (06/02)
        EDSS :: 4.5

      INFUSION CENTER ENTRIES
        10/28/25 :: 300 mg :: start checklist complete :: itchy scalp and throat at 90 mL/h, paused, resumed at half rate
        11/11/25 :: 300 mg :: uneventful
        05/12/26 :: 600 mg :: premeds methylprednisolone 100 mg, cetirizine, acetaminophen :: 3 h 40 min :: graded lab reports throughout
        11/10/26 :: booked, window seat requested

      SPECIALTY PHARMACY, Larkspur Rx
        02/03 :: dalfampridine #60 shipped; 03/03, 04/01, 04/30 same
        05/29 :: claim rejected, renewal requires documented walking improvement
        06/01 :: 15 day bridge supply sent
        counseling :: no seizure history; do not split, do not double up

      NARRATIVE

      05/21/2026, triage, Ansel Whitcomb RN
      Pt called from school office. Classroom 86 degrees, cooling out in the old wing. By fifth period L eye blurry and R leg dragging, tripped on a stool, bruised hip, did not hit head. Students fetched the vice principal. Symptoms cleared after 40 min in the air conditioned library. No fever, no dysuria. Reviewed with MD: heat effect, not a relapse, MRI two days ago stable. Call if anything lasts more than 24 hours.

      05/27/2026, physical therapy, Ingeborg Salcido DPT
      R dorsiflexion 3-/5, hip flexion 4-/5, Ashworth 1+ calf. Toe catch begins at about 300 ft. Three falls since January. Clinic trial of carbon brace: no catches over 900 ft. Needs R ankle-foot brace of her own; Treasure Valley Limb Lab to cast once they have MD notes. Uses a trekking pole outdoors. Right foot is slow from gas to brake, so advised driving eval for hand controls with Foothills Adaptive Driving, referral required. Pool program OK if water is under 84. Used 17 of 20 visits.

      06/02/2026, letter dictated by Oluwaseun Marchbanks MD
      Dear Dr. Ferrante,
      I reviewed Ms. Sagastume today, nine months after her spinal cord relapse. The good news is that her scan is quiet on oak Rella zoo mab and she has had no infections. What she is left with is a right leg that tires, a bladder that gives her about two minutes of warning, and a marked sensitivity to temperature. Her thinking is unaffected, and her students' rocket club has just placed second in the state.

      Acuity is 20/20 on the right and 20/30 on the left, with a pale left disc. Eye movements are full. The arms are strong. The right leg is mildly spastic, with three beats of clonus and an upgoing tow. She swings it outward when she hurries.

      The episode last month was Uhthoff phenomenon, which the software will no doubt spell as it pleases. It does no lasting damage, but it does make her fall, and she must avoid heat. For the coming year I am asking the district for an air conditioned ground floor room near a restroom, relief from outdoor bus duty, and a plan for fire drills. With those she can teach full time.

      Her walking time improved by about a quarter on dalfampridine, and I will tell her insurer so. The residual urine is creeping up, and I would like Dr. Kimura in urology to see her before we change anything. Please give her influenza vaccine in early October, about a month before the infusion, and avoid live vaccines. She should keep up with routine mammograms. She will stay on the back low fen at the present dose.
      Kind regards. Signed without review to avoid delay.

      06/09/2026, portal, Joel Prentiss
      We fly to Bilbao July 14 for three weeks with her mom. The airline has a form for wheelchair help and the gel packs in her cooling vest, and the travel insurance wants a statement that she is stable. Her mother thinks she should be resting in bed and not exercising at all. Would the doctor write her a few lines? She listens to doctors.

      06/11/2026, office, Marnie Uberuaga
      District accommodation packet came from Mr. Talbot in personnel, 6 pages, due 07/01. Bridge supply runs out 06/16, appeal NOT yet sent. Parking permit application signed and in the pickup drawer. Pt's umbrella is still hear from March.
  - id: e-14
    split: test
    setting: gastroenterology clinic, pancreas service
    age: 70
    sex: male
    ordinary:
      - The patient is recovering from gallstone pancreatitis.
      - The patient takes pancrelipase with meals.
      - The patient needs overnight tube feeding.
      - The patient is scheduled for stent removal on 11/20/2025.
      - The patient is allergic to piperacillin-tazobactam.
      - The patient takes clopidogrel.
    text: |
      CUMBERLAND GAP DIGESTIVE HEALTH - Knoxville, Tennessee
      Advanced Endoscopy / Pancreas Service - transfer of information - 11/14/2025

      <name> Anastasios "Tasso" Sarantakos
      <dob> 01/05/1955 <age> 70 <sex> M <mrn> 9027731
      <location> Holston Meadows Rehabilitation, room 22B, 865-555-0113
      <home> lives alone above his shoe repair shop
      <insurance> Volunteer Heritage Medicare HMO
      <poa> Irini Caldwell, daughter, portal active
      <kin> Stavros Sarantakos, brother
      <habits> never smoked; wine at Easter
      <allergy> piperacillin-tazobactam, whole-body rash with eosinophilia. Tolerated meropenem.

      <problems>
      K85.12 Gallstone pancreatitis with infected necrosis, recovering
      K86.81 Exocrine pancreatic insufficiency
      E44.0 Moderate protein-calorie malnutrition
      E08.9 Diabetes due to pancreatic disease
      K80.20 Gallstones, gallbladder in place
      Z86.73 TIA four years ago, no deficit

      <medications>
      pancrelipase 36,000 units, two capsules with meals, one with snacks
      peptide formula 1.5 kcal/mL by nasojejunal tube, 65 mL/h, 7 PM to 7 AM
      insulin NPH 12 units at start of feed
      clopidogrel 75 mg daily, HOLD from 11/15
      pravastatin 40 mg nightly
      acetaminophen 650 mg q6h PRN
      multivitamin with A, D, E, K daily
      <discontinued> meropenem (10/27); oxycodone 5 mg (10/25, no longer needed); pantoprazole (10/21, to aid cavity drainage); enoxaparin prophylaxis (discharge)

      <results>
      09/14 lipase 4,820, ALT 312, bili 3.1, triglycerides 118, Ca 8.6
      10/17 CT: 13 cm walled-off necrosis containing gas
      11/10 CT: cavity 2.4 cm, stent in position, no pseudoaneurysm, splenic vein open
      11/10 WBC 7.2, Hgb 10.6, albumin 3.0, ALT 26, bili 0.7, Cr 0.8, INR 1.1, CRP 14 mg/L
      11/03 fecal elastase 48 (L)
      <weights> usual 182 lb; 10/29 153; 11/05 154; 11/12 157

      <procedure log>
      09/15 ERCP, sphincterotomy, two stones extracted
      10/21 EUS cystgastrostomy, 15 mm lumen-apposing metal stent, pus drained
      10/24 necrosectomy 1, 70 minutes
      10/28 necrosectomy 2, pink walls seen, feeding tube placed and bridled at 110 cm
      Scope reprocessing verified. Specimens: culture, E. coli.

      10/30/2025 | Discharge, second admission | Wilhelmina Draper MD
      Original stay 09/14 to 09/29, four days ICU, never intubated. Returned 10/17 with fever and vomiting. Rash on day 2 of pip-tazo, changed to meropenem. Drained endoscopically as logged. Afebrile since 10/23. Eats a few bites then full. Very deconditioned, walker with one assist. To skilled facility. Clopidogrel resumes 11/01. METAL STENT MUST COME OUT IN 4 WEEKS. Return for black stools, vomiting blood, fever. Time spent on discharge greater than 30 minutes.

      11/04/2025 | Call from facility | Jerome Atchley RN
      Nurse at Holston reports greasy floating stools x5 daily. On review they are giving enzymes at the 0600 med pass and trays come at 0800. Must be taken with first bite, not crushed. Also sugar 61 on Sunday when feed was paused but NPH was given. If feed stops, check glucose hourly and call. They request clarified orders in writing, verbal not accepted.

      11/11/2025 | Pancreas board | recorded by Suki Abernathy PA-C
      Endoscopy, hepatobiliary surgery, radiology, nutrition in attendance. Collection essentially resolved. Duct in the tail probably disconnected. Recommend (a) remove metal stent and leave two plastic pigtails long term, (b) laparoscopic cholecystectomy in January if weight is recovering, (c) MRCP at six months. Projector not working, images reviewed on laptop.

      11/12/2025 | Dictated visit | Bartholomew Iyengar MD
      Mr. Sarantakos came over by wheelchair van, wearing a tie. He looks like a different man. He has no pain, and since the enzymes were retimed he has two formed stools a day. He is eating about half of each meal and blames the other half on the cook. He walks a hundred feet with a walker but has not tried stairs, of which he has nineteen at home. He noticed that my left heel is wearing unevenly.

      He is afebrile and not jaundiced. The tube is secure in the right nostril. The abdomen is soft, and I can no longer feel the fullness in the epic gastrium. There is wasting at the temples and thighs.

      I will remove the stent on November 20 under propofol. He is to hold cloppy dog roll for five days and restart the day after, and I will let his neurologist, Dr. Maddox, know. The feed should be stopped at midnight and the insulin halved that evening. He needs overnight tube feeding until he takes three quarters of his calories by mouth, which I guess will be mid December. I am referring him to Dr. Ngozi Pruett for the gallbladder, since this can all happen again while it remains, and to endocrinology for the diabetes. He should not go back to the shop before February.

      11/13/2025 | Nutrition | Calla Winterbourne RD
      Oral intake about 900 kcal, tube 1,170, goal 2,100. Six small meals. No need to go fat free when enzymes are on board. Brother has been bringing egg-lemon soup, encouraged. For home he will need pump, pole and bags from Smoky Ridge Enteral, who want the tube type and expected duration.

      11/14/2025 | Case management | Dorian Fulk RN
      Plan issued notice that skilled days end 11/17, three days before procedure. Daughter filed fast appeal and needs physician letter by tommorow noon. If upheld he goes to her house in Maryville with Little River Home Health; her employer has sent leave papers. Van company needs trip form for the 20th, 0645 pickup. Shop's business interruption insurer wants dates of disability. Brother, who speaks mostly Greek, keeps asking staff whether it is cancer (it is not) and daughter would like a simple note for him.
  - id: e-15
    split: test
    setting: endocrinology thyroid clinic
    age: 31
    sex: female
    ordinary:
      - The patient has Graves' disease.
      - The patient is scheduled for a total thyroidectomy on 02/26/2026.
      - The patient must never take methimazole.
      - The patient takes atenolol.
      - The patient has double vision.
      - The patient must avoid strenuous exercise.
    text: |
      CASCO HEADLAND ENDOCRINE ASSOCIATES
      Portland, Maine. Preoperative bundle, faxed 02/19/2026 11:52. If pages are missing call 207-555-0166.

      Field 01, patient: St. Amand, Noemie J.
      Field 02, birth: 08/11/1994, age 31, female
      Field 03, chart: CH-35082
      Field 04, coverage: Dirigo Pines Silver
      Field 05, employment: deckhand and relief mate, Outer Ledge Ferry Company
      Field 06, study: evening navigation course, Southport Maritime College
      Field 07, agent: Lucien St. Amand, father, Lewiston
      Field 08, portal guest: Odette St. Amand, sister
      Field 09, allergy: METHIMAZOLE, AGRANULOCYTOSIS. Never rechallenge. No propylthiouracil.
      Field 10, other reaction: nickel, rash

      Coded problems
      E05.00 Graves' disease with diffuse goiter
      H05.89 Other orbital disorder (thyroid eye disease, active)
      H53.2 Diplopia
      D70.2 Drug-induced agranulocytosis, recovered
      R00.0 Sinus tachycardia
      Z87.891 Former smoker, quit 12/2025

      Orders in force
      atenolol 50 mg BID
      cholestyramine 4 g TID, other medicines 1 h before or 4 h after
      potassium iodide (SSKI) 1 drop TID in juice, 02/17 until surgery
      calcium carbonate 1,000 mg BID
      calcitriol 0.25 mcg BID, begin 02/21
      selenium 100 mcg BID
      lubricating eye ointment nightly
      Orders ended
      methimazole 30 mg daily, 12/10/25 to 01/24/26
      propranolol 20 mg TID, changed 01/29, kept missing midday dose
      cefepime and filgrastim, inpatient only

      Trend (free T4 reference 0.8-1.8)
      12/08: TSH <0.01, FT4 4.9, T3 438, TRAb 18.4, ANC 3.1
      01/07: FT4 2.4, T3 231
      01/24: FT4 1.7, WBC 1.1, ANC 0.1
      01/29: ANC 2.6
      02/16: FT4 2.7, T3 246, ANC 4.0, Ca 9.8, PTH 31, vit D 34, ALT 36
      Ultrasound 12/15: enlarged, very vascular gland, no nodules
      ECG 02/16: sinus 94, otherwise normal
      Orbit CT 02/05: enlarged inferior and medial recti, apex not crowded

      Pharmacy activity, Munjoy Apothecary
      02/04 methimazole AUTO-REFILL generated, text sent to patient
      02/04 cancelled by pharmacist after patient phoned; profile still lacks allergy entry, prescriber note requested
      02/13 SSKI ordered from wholesaler; picked up 02/16 with dropper
      02/16 calcitriol picked up; reward points applied

      Entry A. 01/24/2026. Answering service, then Dr. Tobiah Mensah
      Saturday 0710. Caller on Great Heron Island with T 103 and worst sore throat of her life. Week seven of methimazole. She remembered the warning sheet. Told to take no more, mask, get on the first boat and go straight to ED for CBC with diff. Called ahead to charge nurse. Addendum 1130: ANC 100, admitted.

      Entry B. 01/29/2026. Discharge nursing, Fiona Lachapelle RN
      Five nights, protective isolation. Cultures neg. Afebrile 72 h, swallowing well. Red allergy band applied and explained. Teach back done on thyroid storm: fever, pulse over 130, vomiting or confusion, call 911. Stay on the mainland until surgery, going to sister's. IV removed, tip intact. Valuables: phone, charger, one wool hat. Survey will be mailed.

      Entry C. 02/10/2026. Thyroid and orbit conference
      Endocrine, endocrine surgery, oculoplastics. Exophthalmometry 23 R, 22 L. Activity score 4 of 7. Restricted upgaze. Acuity, color vision and fields normal. Consensus: surgery is the only suitable definitive option given drug reaction and active eye disease. Teprotumumab afterwards, eight infusions three weeks apart, 10 mg/kg then 20 mg/kg. Needs baseline audiogram and A1c. Temporary stick-on prism meanwhile.

      Entry D. 02/16/2026. Dictated by Rosalind Achterhof-Diaz, MD
      Ms. St. Amand came to me in December having lost eighteen pounds while eating, in her words, like a stern man. She responded well to meth him a zole until it wiped out her white cells. Her marrow has recovered completely, but she must never take that drug again, and as expected the thyroid is speeding back up. She is hot, her hands shake, and her thighs give out on stairs. She sees double when she looks up or to the left, and it is worse by evening. She has stayed off cigarettes for nine weeks, which is the best thing she can do for her eyes.

      Her pulse is 94 and her weight is 132 pounds. The gland is about three times normal size, with a brew E. There is lid retraction and redness on both sides. Her voice is normal.

      Dr. Kwabena Thorsen will perform a total thyroidectomy on February 26. She starts iodine drops tomorrow, and the date must not slip, because the gland escapes their effect after about two weeks. She should take atenolol on the morning of surgery. I will write to anesthesia about having esmolol and hydrocortisone ready. Afterwards she will need leave a thyroxine, 100 micrograms daily, for life, and she should report tingling of the lips or fingers at once.

      She must avoid strenuous exercise until her levels are normal. She is not fit to handle lines or stand a lookout while she has double vision, and she should not drive at night. Shore work in the ticket office could begin on March 16. Her filling with Dr. Pelkey should be put off, as I do not want her given epinephrine at present.

      Entry E. 02/18/2026. Secretary, Wendeline Cote
      Dirigo denied teprotumumab, says thyroid must be controlled and IV steroids tried first, ref DP-60733. Port captain needs a duty status letter. College registrar will grant an incomplete with a doctor's note, cannot read charts with the prism. Referral to Back Cove Audiology still to be typed. Father phoned twice wanting to know how long the operation takes and what to watch for the first night; he has a pull-out couch and a snowblower. Pt prefers afternoon calls.
