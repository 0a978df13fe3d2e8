# Model-written and fictional. For benchmarking only, and not medical advice.
version: 1
fictional: true
writer: f
charts:
  - id: f-01
    split: test
    setting: veterans' primary care clinic
    age: 77
    sex: male
    ordinary:
      - The patient has severe COPD.
      - The patient needs oxygen at 2 liters per minute.
      - The patient is allergic to levofloxacin.
      - The patient takes prednisone only during flares.
      - The patient needs help with bathing.
      - The patient uses a rollator.
    text: |
      ************************ HEALTH SUMMARY (AD HOC) *************************
      CEDAR FORK VETERANS CLINIC, CHILLICOTHE OH        PRINTED 02/20/2026 14:07
      TREMBLETT,ORVAL DEAN      ID T-4417092      DOB 08/19/1948 (77)      SEX M
      ------------------------------ DEM - Demog -------------------------------
      Addr: 6120 Plum Run Rd   Ph: 740-555-0142   Army 1968-70, supply clerk
      NOK: Wilma Tremblett, wife. Health care agent: Denise Kappel, dtr, Dayton
      740-555-0177, has portal delegate login. Other ins: Medicare A/B
      Team: GOLD 2   PCP: RAGHUNATHAN,MEERA MD
      ----------------------------- ADR - Adv React ----------------------------
      LEVOFLOXACIN (hives, lip swelling) verified. LISINOPRIL (cough) historical
      ---------------------------- PLA - Active Prob ---------------------------
      J44.9    COPD, severe
      J96.11   Chr resp failure w/ hypoxia
      R91.1    Solitary pulm nodule RUL
      I10      Hypertension
      E78.5    Hyperlipidemia
      H90.3    Sensorineural hearing loss bilat, aided
      Z87.891  Former smoker, 50 pk yr, quit 2014
      ----------------------------- RXOP - Outpt Rx ----------------------------
      TIOTROPIUM/OLODATEROL 2.5/2.5MCG  2 INH DAILY                     ACTIVE
      MOMETASONE HFA 200MCG  1 INH BID, RINSE MOUTH                     ACTIVE
      ALBUTEROL 90MCG  2 PUFFS Q4H PRN                                  ACTIVE
      LOSARTAN 50MG DAILY                                               ACTIVE
      ATORVASTATIN 40MG HS                                              ACTIVE
      PREDNISONE 40MG DAILY X5D, FLARES ONLY, CALL TEAM                 ACTIVE
      IPRATROPIUM NEB QID                          DC 02/04/26 (DUPLICATE)
      DOXYCYCLINE 100MG BID                        COMPLETED 01/23/26
      ------------------------------ SLT - Results -----------------------------
      02/03/26  WBC 8.1  HGB 15.6  EOS ABS 340  NA 139  K 4.3  CO2 30  CR 1.02
      01/21/26  ABG RA  pH 7.40  pCO2 46  pO2 53
      09/16/25  SPIRO post BD  FEV1 1.12 L (39%)  FEV1/FVC 0.44
      ------------------------------- VS - Vitals ------------------------------
      02/03/26  BP 132/70  P 88  R 20  WT 151  POX 93 2L
      09/16/25  BP 138/76  P 80  R 18  WT 158  POX 91 RA
      IMM: flu HD 10/2025, RSV 10/2025, PCV20 done, zoster series done
      --------------------------- PROS - Items Issued --------------------------
      11/2023 ROLLATOR W/ SEAT AND BASKET, BLUE. 04/2024 HEARING AIDS, PAIR,
      RECHARGEABLE. 02/2026 FINGER OXIMETER. SHOWER BENCH ON BACK ORDER.
      ---------------------------- SR - Surgery Hx -----------------------------
      Cataracts both eyes 2021. R inguinal hernia 1996. Aorta screen 2015 normal.
      Colonoscopy 2022, two small polyps, no repeat advised due to lungs.
      ---------------------------- PN - Prog Notes -----------------------------
      01/22/2026  LOCAL TITLE: OUTSIDE RECORD    entered by FOSSE,L (HIM)
      >> PAINT VALLEY MEMORIAL HOSPITAL, DISCHARGE SUMMARY, Dr. B. Okonjo
      >> Admitted 01/18. Four days of increased dyspnea and green sputum, sat 82%
      >> for EMS. Viral panel with rhinovirus. BiPAP first night only. CTA without
      >> embolus; upper lobe emphysema and a 7 mm solid right upper lobe nodule,
      >> no prior for comparison, recommend CT in 6 months. Five days prednisone
      >> completed. Remains 87% at rest on room air. Home with oxygen 2 L/min
      >> continuous through Buckhorn Home Medical. Full code. Patient's hearing
      >> aid case was not located at time of discharge.

      02/03/2026  LOCAL TITLE: PRIMARY CARE POST DISCHARGE
      77 yo veteran here w/ wife. breathing about 70% back. sputum white again.
      stops twice between car and front door, does ok w/ the rollator. cant get
      thru a shower without sitting on the tub edge, wife is washing his back and
      legs and nearly went down with him last wk. sleeps flat, 1 pillow. no
      hemoptysis no chest pain. 2nd flare in 12 mo. appetite fair.
      exam: thin, pursed lip, distant BS, no wheeze, RRR, no edema.
      RA rest 87. 2L rest 93. 2L walking 150 ft 90.
      a/p
      1. copd group E. eos over 300 so adding inhaled steroid. rescue pack
         reviewed, he is NOT on daily prednisone (hosp list says he is, wrong).
      2. O2 2L cont, target 88-92, do not turn it up. requalify in april.
      3. nodule. CT chest july. community pulm consult Dr Havlicek, also to
         comment on whether he is a valve candidate.
      4. pulm rehab 2x/wk x 12 wk. needs ride, wife doesnt drive on the highway.
      5. wt down 7 lb, shakes bid, dietitian.
      6. aide for bathing, shower bench, grab bars.
      Medication list reviewed with Veteran and copy provided. Veteran verbalized
      understanding.
      /es/ MEERA RAGHUNATHAN MD

      02/04/2026  ADDENDUM
      phone inhaler check. was using hosp ipratropium nebs on top of the
      tiotropium, c/o very dry mouth. stopped nebs. was not priming new
      cartridge, teach back ok on 2nd try. spacer mailed. no petroleum jelly in
      nose w/ oxygen, use saline gel. prefers easy open caps.
      /es/ TOBIAS NKEMELU PHARMD

      02/11/2026  LOCAL TITLE: SOCIAL WORK CARE COORD
      One story home, 3 steps in, electric heat, nobody smokes. Aide approved 6
      hrs/wk thru Ross Hill Home Helpers, agency wants a care summary before first
      shift. Rural line loses power in storms; Scioto Ridge Electric Co-op has a
      medical priority form for the concentrator, needs MD signature. Has 2 backup
      E tanks. County veterans van can do rehab days if told about oxygen and
      rollator ahead. Portable concentrator request DENIED by Medicare contractor
      02/09, walk test not attached. Will appeal. Veteran mostly wanted to talk
      about his purple martin houses.
      /es/ CARLA DUQUETTE LISW

      02/17/2026  LOCAL TITLE: SECURE MESSAGE
      From D. Kappel: We would like to fly Dad to my son's graduation in Tucson May
      15. The airline has a doctor form for oxygen. Is that realistic? Also Mom
      keeps saying "spot on the lung" and I don't know how worried to be. His
      dentist Dr. Amsel wants a note before pulling a lower tooth, he can't lie
      all the way back in the chair for long.
      Reply: Forwarded to provider, allow 3 business days. Do not use messaging
      for emergencies.
      /es/ JUNE PELLETIER RN
      ----------------------------- CVF - Fut Visits ---------------------------
      03/05/26 AUDIOLOGY AID REPAIR   04/21/26 O2 RECERT   07/20/26 CT CHEST
      *** END ***

  - id: f-02
    split: test
    setting: occupational medicine clinic
    age: 52
    sex: female
    ordinary:
      - The patient has a full-thickness right rotator cuff tear.
      - The patient must not lift more than 5 pounds with the right arm.
      - The patient must not reach overhead with the right arm.
      - The patient must avoid oral NSAIDs.
      - The patient is allergic to sulfa antibiotics.
      - The patient needs a Portuguese interpreter.
    text: |
      QUEQUECHAN WORKCARE  FALL RIVER MA        OCCMED/3  CASE ABSTRACT   PG 001
      ==========================================================================
      EE NAME: VASCONCELOS, ODETE M     DOB: 04/02/1973   AGE/SEX: 52/F
      ACCT: 77-20931    DOI: 06/10/25    CLM#: WC-5528-114    BODY PT: R SHLDR
      EMPLR: Bayline Linen Service, washroom operator, 14 yrs. HR: Gail Thibault
      CARRIER: Granite Pier Casualty, adj Neil Farrow 508-555-0119
      LANG: PORTUGUESE, INTERP REQ    HAND DOM: R    PCP: Dr S. Mirza
      NOTIFY: Nelson Vasconcelos (son) 508-555-0163, portal proxy Y
      ==========================================================================
      ALRG: SULFA ANTIBIOTICS - rash.   ALERT: NO ORAL NSAID

      DX, WORK REL
       S46.011D  Strain/tear rotator cuff tendon R shoulder, subseq
       M25.511   Pain R shoulder
      DX, OTHER
       E03.9     Hypothyroidism
       R73.03    Prediabetes
       Z87.11    Hx peptic ulcer, bled 2021

      RX CURR
       acetaminophen 1000 mg tid prn
       lidocaine 4% patch, 12 h on 12 off
       levothyroxine 88 mcg qam (pcp)
       pantoprazole 40 mg daily (pcp)
      RX STOPPED
       naproxen 500 mg bid, from urgent care, dc 06/12/25, ulcer hx
       methocarbamol 750 mg hs, dc 07/08/25, groggy

      JOB DEMANDS ON FILE (employer form, rev 2022)
       Class HEAVY. Lift floor to waist 50 lb frequent. Push/pull loaded cart
       frequent. Reach above shoulder frequent. Stand/walk constant, wet floor.
       Shift 0500-1330 M-F, two breaks. Slip resistant shoes supplied. Light duty
       available: Y, up to 120 days, then subject to review by plant manager.

      PRIOR CASES THIS EE
       2017 splinter L palm from pallet, first aid only, closed same day
       2022 annual audiogram, no shift

      HX  gallbladder out 2009, no anesthesia trouble. Upper endoscopy w/ clip
          2021, healed on repeat. Never smoked. Coffee x3. Reading glasses.

      RSLT
       06/10/25 XR R shldr 3v: no fx or dislocation, mild AC spurring
       06/12/25 Hgb 13.1  Plt 266  Cr 0.74
       05/06/25 (pcp) TSH 2.2  A1c 6.0
       ROM R active   06/12    07/22    09/09
        flexion        70       95      100
        abduction      55       80       80
        QuickDASH      73       61       64
      --------------------------------------------------------------------------
      06/12/25 INIT INJ VISIT                                   D. ABERNATHY DO
      phone interp #4471. tues about 0630 was hauling wet sheets out of washer 4,
      load was wrapped round the drum and let go all at once, arm yanked forward
      and down. felt a pop. told lead right away, seen at urgent care same day. no
      prior shoulder trouble, never missed work for it. job is pulling 40-50 lb wet
      loads and pushing carts 8 hrs. took 3 doses of the naproxen before son read
      the label, no black stools.
      bp 136/82 p 76 wt 164. tender greater tuberosity, cant hold arm out, passive
      motion near full. neck nontender, spurling neg. nv intact.
      imp cuff injury, suspect tear. mechanism consistent, work related within
      reasonable medical certainty. stop naproxen. PT 2x/wk. mri requested.
      WORK STATUS: MODIFIED. R arm lift max 5 lb, no overhead reach R, no cart
      pushing. Restrictions apply at home as well as at work.

      07/22/25 PT PROG                                          K. SOUVANNA DPT
      Visit 11 of 12, none missed. Does pendulums and table slides daily. Shrug
      sign persists, supraspinatus 3-/5, ER 4-/5. Cannot do own hair or fasten
      back closures. Sleeps in recliner. Has plateaued. Employer has her on napkin
      folding, but the finished stacks go on a shelf above shoulder level and she
      does not like asking others. Yellow band issued. Pt brought sweet bread for
      the front desk.

      08/06/25 EXT DOC, KEYED FROM FAX
         SOUTH COAST OPEN IMAGING. MRI RIGHT SHOULDER WITHOUT CONTRAST 08/04/25.
         FULL THICKNESS TEAR OF THE SUPRASPINATUS, 1.9 CM AP, RETRACTED 1.4 CM.
         EDEMA AT THE MYOTENDINOUS JUNCTION. NO MUSCLE ATROPHY, GOUTALLIER 0.
         SUBSCAPULARIS AND BICEPS INTACT. SMALL EFFUSION. MILD ACROMIOCLAVICULAR
         ARTHROSIS. READ BY H. LINDGREN MD. IF YOU DID NOT RECEIVE ALL PAGES CALL

      08/28/25 CASE MGMT                                           R. PINA RN
      Ortho (Dr Brissette, seen 08/14) recommends arthroscopic repair within 6-8
      wks, advises against steroid shot beforehand. UR letter recd today, surgery
      NOT CERTIFIED. Reviewer calls it degenerative, cites age and AC arthrosis,
      also says no injection trial. Appeal window 30 days. Peer to peer offered,
      left 2 msgs. EE has retained atty Moira Keneally 508-555-0188, who wants a
      causation narrative. Mileage forms given again.

      09/09/25 RECHECK                                          D. ABERNATHY DO
      interp in person (Fatima). no prior shoulder trouble, never missed work for
      it. job is pulling 40-50 lb wet loads and pushing carts 8 hrs. pain 6/10,
      worse when she rolls on it. drop arm still pos. passive flexion 160 so not
      frozen. bp 130/80.
      disagree w/ UR. sudden weakness after a single traction event, edema on mri,
      no fatty change = acute. waiting risks more retraction. will write appeal.
      not at MMI. if approved expect sling 6 wks, out of work 6 wks, then one
      handed duty, full duty 5-6 mo. will need pcp preop and a plan for pain
      control without nsaids. lives alone 3rd floor, would stay w/ sister Lurdes
      first 2 wks. Harbor Brace to supply abduction sling once there is a date.
      WORK STATUS: MODIFIED. R arm lift max 5 lb, no overhead reach R, no cart
      pushing. Restrictions apply at home as well as at work. RTC 10/07.

        ADDENDUM 09/11/25 front desk/jm: gail from HR called, asks if ee can run
        the ironer feed and how long restrictions go, wants it in writing. job
        description coming by fax. son messaged asking what the denial means and
        if he should put in for leave at his own job to drive her. both to dr a.
        blue cardigan in lost and found is hers.
      ==========================================================================
      END OF ABSTRACT   RUN 09/12/25 07:52   TERM 14

  - id: f-03
    split: test
    setting: tribal health clinic
    age: 46
    sex: female
    ordinary:
      - The patient has rheumatoid arthritis.
      - The patient takes methotrexate once a week.
      - The patient is waiting to start adalimumab.
      - The patient is allergic to amoxicillin.
      - The patient must avoid live vaccines.
      - The patient needs a ride to out-of-town appointments.
    text: |
      ***** JUNIPER WASH TRIBAL HEALTH CENTER * ADULT REGULAR SUMMARY * pg 1 *****
      YELLOWHAIR,LORETTA ANN    HRN 03-88-14    DOB NOV 27,1979    46 YR FEMALE
      printed MAR 19,2026
      COMMUNITY: Upper Mesa AZ, 4 mi past water tower, green roof. PO Box 311
      ELIG: DIRECT + REFERRED CARE    3RD PARTY: High Plateau Schools Health Trust
      EMPL: Upper Mesa Day School, head cook    CELL 928-555-0134 (text is best)
      CONTACT: Shawna Yellowhair, daughter, 24, on portal. DESIG PROV: ECKHART,P

      ------- ALLERGIES -------
      AMOXICILLIN: hives, as adult

      ------- ACTIVE PROBLEMS -------
      JW1  M05.79   RA, seropositive, mult sites (onset 03/2025)
      JW2  Z79.631  Long term methotrexate
      JW3  D63.8    Anemia of chronic disease
      JW4  E55.9    Vit D deficiency
      JW5  K04.7    Periapical abscess #30

      ------- MEDS, LAST FILL -------
      03/03/26 methotrexate 25 mg SQ ONCE WEEKLY, Fridays
      03/03/26 folic acid 1 mg daily
      03/03/26 hydroxychloroquine 200 mg, 1.5 tabs daily
      03/03/26 prednisone 5 mg qam
      01/08/26 cholecalciferol 2000 units daily
      03/10/26 azithromycin 500 mg day 1 then 250 mg x4 d -- finished
      PENDING  adalimumab-adaz 40 mg SQ q14 d -- not started
      DC'D     methotrexate tabs 20 mg weekly (10/2025, nausea)
      DC'D     ibuprofen 800 mg (06/2025)

      ------- MEASUREMENTS -------
      03/03/26  HT 63  WT 171  BP 124/78  PAIN 6
      10/14/25  WT 167  BP 120/74  PAIN 5

      ------- MOST RECENT LAB -------
                  02/17/26   10/14/25   05/13/25
      ESR            48         41         62
      CRP mg/L       22         17         35
      HGB          11.2       11.4       10.9
      ALT            27         31         19
      CREAT        0.71       0.69       0.70
      05/13/25 RF 186, anti-CCP >250. 02/17/26 ferritin 142, A1c 5.5
      02/17/26 pre-biologic screen: IGRA neg, hep B sAg/core neg, hep C Ab neg

      ------- HEALTH REMINDERS -------
      Colorectal DUE NOW. Retina baseline done 07/2025. Flu 10/2025. PCV20
      10/2025. Recombinant zoster #2 DUE.

      ------- HOSPITAL STAYS / PROCEDURES -------
      Appendectomy age 19, Winslow. L wrist sprain, thrown from horse, age 30.
      Steroid injection R wrist 08/2025, helped about six weeks.

      ------- PATIENT EDUCATION (last 4) -------
      03/13/26 injection pen demo, trainer only, understanding GOOD, 15 min
      03/03/26 joint protection, handout given, understanding GOOD, 5 min
      10/14/25 drawing up weekly dose, FAIR, trouble pulling cap off syringe
      05/20/25 once a week NOT daily, calendar marked, GOOD
      Learns best by doing. Barriers: hand pain. Eyeglasses ordered 07/2025, picked
      up. Fitness center punch card issued, pool class Tuesdays.

      ------- VISIT NARRATIVES -------
      FEB 24,2026  REFERRED CARE REPORT (copied in by med records)
      | Ponderosa Arthritis Associates, Flagstaff. Ilse Brandvold, MD.
      | Thank you for sending Ms. Yellowhair back. Despite nine months of
      | methotrexate, the last four at full injected dose, with
      | hydroxychloroquine, she has 9 tender and 7 swollen joints, CDAI 28.
      | Hand films now show erosions at the right second and third MCP heads.
      | I recommend adding adalimumab and tapering prednisone once it takes
      | hold. No live vaccines. Hold for fever or any infection. Kindly have
      | your pharmacy pursue authorization. Return in three months.

      MAR 03,2026  GENERAL CLINIC  Eckhart,Paul FNP
      here for refills and to go over rheum letter. stiff 2 hrs every am, starts
      work at 6 so worst part of day is breakfast service. dropped a full pan of
      beans last wk, not burned. cant open #10 cans or turn the steamer valve. has
      quit weaving since fall, misses it. nausea much better on the shots. no mouth
      sores cough or fever. no tobacco. cant grip the wheel for the 2 hr drive to
      flag anymore, local driving ok. mentions back tooth aching w/ chewing.
      boggy mcps 2-3 bilat, both wrists, mtp squeeze pos. lungs clear.
      plan: cont same, PA to pharmacy. walk over to dental for appt. cbc/cmp q12wk.
      letter for principal Mr Ostrander: electric can opener, helper for stock pots,
      lift limit 15 lb, stool at prep table. intermittent leave form 1-2 days a
      month for flares and appts. OT referal for splints. uses a sage tea from her
      aunt, no concern.

      MAR 10,2026  DENTAL  Ruiz-Hale,Camille DDS
      #30 cracked below gumline, PA lucency, buccal swelling, temp 100.4. Not
      restorable. Incised and drained. Antibiotic given as pt immunosuppressed;
      pharmacy checked ECG on file, QTc 418. Skip this Friday's injection per
      Eckhart. Curved roots close to canal, refer to oral surgeon Dr Whitacre.
      His office wants med list and instructions re steroid and methotrexate.

      MAR 13,2026  PHARMACY  Oyama,Grant PharmD
      PA DENIED. plan says no documented 3 mo trial of methotrexate at max dose.
      they only see their own claims and our fills didnt cross over. pulling
      dispense hx for appeal. would not start til tooth is out and healed anyway.
      drug must ship from Canyon Specialty Rx, they wont send cold pack to a PO
      box, asking them to deliver here. sharps container given.

      MAR 17,2026  COMMUNITY HEALTH REP, HOME  Nez,Arlene CHR
      Road muddy, parked at cattle guard. Jaw swelling gone, no fever, will restart
      shot this Friday. Has power and working fridge. Heats with wood, nephew is
      splitting it now. Left jar opener and foam grips. Can't lift her 5 gallon
      water jugs. Housing office will put in lever faucets and door handles with a
      note from provider. Shawna was there, has questions about the new shot and
      whether her baby's checkup vaccines are safe around grandma, told her to
      send a message. Mesa Transit medical van needs a request form for each trip.
      Dogs friendly.

      ------- REFERRALS / SCHEDULED -------
      04/02/26 oral surgery, approved, van NOT YET booked
      05/12/26 lab     05/26/26 rheumatology     OT: awaiting committee
      ***** END SUMMARY *****

  - id: f-04
    split: test
    setting: pain and spine clinic
    age: 71
    sex: male
    ordinary:
      - The patient has lumbar spinal stenosis.
      - The patient takes rivaroxaban.
      - The patient is allergic to iodinated contrast.
      - The patient has a pacemaker.
      - The patient cannot walk more than 150 feet without resting.
      - The patient takes gabapentin.
    text: |
      IRON RANGE SPINE & PAIN     HIBBING MN     ** PT PROFILE / ENC HX **
      RPT PP-220   11/21/25   USER KLM
      ------------------------------------------------------------------------
      PT.......: ZUPANCIC, RAYMOND F       MR#..: 0061853
      BORN.....: 01/30/1954  71Y M         PH...: 218-555-0126
      INS......: Northwoods Advantage PPO  PCP..: T. Halvorsrud MD
      OCC......: ret. shop teacher; PT counter help, Maki Hardware
      EMERG....: Paula Rantala, sister, HCPOA. Son Greg (Duluth) portal proxy
      FLAGS....: ANTICOAG / PACEMAKER / FALL PRECAUTIONS
      ALLERGY..: IODINATED CONTRAST (hives + wheeze, 2019). Tramadol (vomiting)
      ------------------------------------------------------------------------
      PROB
        1 M48.062 lumbar stenosis w/ neurogenic claudication
        2 M43.16  spondylolisthesis L4-5
        3 I48.0   paroxysmal a fib
        4 Z95.0   dual chamber pacer 2021, MR conditional
        5 I10     htn
        6 M10.9   gout
      MED
        gabapentin 300 mg tid
        acetaminophen ER 650 mg, 2 tabs bid
        rivaroxaban 20 mg w/ supper
        metoprolol succ 50 mg daily
        amlodipine 5 mg daily
        allopurinol 300 mg daily
        x gabapentin 600 mg tid, reduced 10/09/25, unsteady
        x meloxicam 15 mg, stopped 07/15/25, on anticoagulant
      PSH
        R total knee 2016, L carpal tunnel 2011, tonsils. Tip of L ring finger,
        table saw, 1988. No back surgery. No trouble w/ anesthesia.
      INTAKE QUESTIONNAIRE 07/15/25 (pt completed, clipboard)
        How long: "2 yrs, bad since Easter"   Injury: no   Work related: no
        Better with: sitting, bending over, riding mower
        Worse with: standing in line, church, walking downhill
        Tried: heat, chiropractor x6, inversion table (neighbor's), copper belt
        Goal: "walk to the mailbox and get in and out of the boat"
        Tobacco: snuff, quit 1999.   Metal in body: pacer, knee
        How did you hear about us: radio
      VS
        10/30/25 128/74 sitting, 122/72 standing, p 60, ht 70 in
      DATA
        07/15/25 plt 198, hgb 14.2, creat 1.1, CrCl 76, uric acid 5.4
        07/29/25 ABI R 1.08 L 1.04
        07/29/25 XR flex/ext: L4 on L5 slip 5 mm, 8 mm in flexion
        08/07/25 MRI L spine (pacer protocol): severe central stenosis L4-5,
                 facet + ligamentum hypertrophy, moderate L3-4. Conus normal.
        ODI 07/15 46%   10/09 38%   11/18 54%
      ------------------------------------------------------------------------
      ENC 09/02/25  CORRESP IN, pasted
      "Mesabi Heart Group, device clinic. Re your request. CHA2DS2-VASc is 2,
      no prior stroke. He may hold rivaroxaban for 72 hours before an epidural
      and resume 24 hours after. No bridging. Last check: atrial paced 61%, not
      dependent, battery 7.5 years. This advice covers the one procedure only.
      Please contact us again before anything involving cautery. A. Farouk MD"

      ENC 09/11/25  PROC  N. Bergeron-Adu MD
      Time out performed. Site marked. Last rivaroxaban 09/07. Premedicated
      with prednisone 50 mg at 13, 7 and 1 h plus diphenhydramine 50 mg. Prone,
      chlorhexidine, bilateral L4-5 transforaminal approach under fluoro, 1 mL
      iohexol each side, no vascular uptake. Dexamethasone 10 mg total with
      lidocaine 1%. No sedation. Observed 60 minutes, no rash or wheeze. Pain 7
      before, 2 after. The patient tolerated the procedure well and left with a
      responsible adult driver.

      ENC 10/09/25  PHONE  b. koskela lpn
      shot gave about 60% for 3 wks, wearing off now. also tipped over in garage
      sat. reaching for a rake, landed on bag of leaves, did not hit head. has
      felt wobbly since gabapentin went up. per dr go back to 300 tid. reminded
      any head bump on blood thinner = ER. new rx to Howard Street Drug, they
      still have the 600s on autofill, needs cancelling. asked if we validate
      for the ramp, we dont have a ramp, thinking of the hospital.

      ENC 10/30/25  THERAPY DC  S. Ojibway PT
      12 visits since 08/19, flexion program, bike, balance. Rides recumbent 20
      minutes with no symptoms. Treadmill upright stops at 70 seconds. TUG 15 s.
      Goals 1 of 4 met. Trialed four wheeled walker with seat, distance tripled.
      He says it is for old people but will take one. Order needed for Arrowhead
      Medical Supply. Independent with home program.

      ENC 11/18/25  OV  N. Bergeron-Adu MD
      both buttocks and thighs go heavy and numb at 150 ft or 5 min standing,
      sits and its gone. leans on the cart at the store. skipped deer camp first
      time in 50 yrs. no bowel/bladder change, no saddle numbness. no more falls
      on lower dose. lives alone, laundry in basement, mailbox is at the end of
      a 300 ft drive. 1 beer on fridays.
      bp 134/78 p 62 wt 194. stooped. L ehl 4+/5, NEW. rest 5/5. ankle jerks
      absent bilat. slr neg. pedal pulses 2+. no bruising.
      A: severe L4-5 stenosis w/ mobile slip, failed PT, meds, epidural.
      P: - refer Dr Lindahl-Rao, neurosurg, decompression +/- fusion
         - wanted repeat epidural to get him thru to consult, see below
         - will need fresh hold instructions from cardiology either way
         - work note: stool at counter, lift 15 lb max, no ladders, 4 hr shifts
         - parking certificate, 12 months
         - letter to postmaster for door delivery this winter
         - walker order signed
         - red flags reviewed, go to ER for retention or foot drop

        >>ADDENDUM 11/20/25 auth desk. northwoods denied 2nd injection, policy
        wants 50% relief for 3 months. can appeal on function. ref NA-730641.
        neurosurg first opening 01/13/26, on cancel list, they want the mri on
        disc not the link. son wrote on portal asking if dad would need a nursing
        home after a fusion and for how long, he is looking at Birch Terrace swing
        beds and has to give his foreman notice. not answered yet. klm
      ------------------------------------------------------------------------
      NO MORE ENCOUNTERS IN RANGE.  <RET> TO CONTINUE

  - id: f-05
    split: test
    setting: pre-operative assessment clinic
    age: 63
    sex: male
    ordinary:
      - The patient is scheduled for a left partial nephrectomy on 05/12/2026.
      - The patient has a coronary stent.
      - The patient must continue aspirin through surgery.
      - The patient is allergic to chlorhexidine.
      - The patient uses CPAP at night.
      - The patient must not lift more than 10 pounds after surgery.
    text: |
      ST. BRENDAN REGIONAL, TACOMA WA  --  PRE-ADMIT TESTING  --  SURG READINESS SUM
      ------------------------------------------------------------------------------
      TUIASOSOPO-REID, MALAKAI | M 63 | DOB 10/05/1962 | U# H00492716 | 04/29/26 1611
      PROC: ROBOTIC PARTIAL NEPHRECTOMY, LEFT | DOS 05/12/26 | SURG: WEXLER,JOANNA MD
      STATUS: ** NOT YET READY, 3 OPEN ITEMS **
      PAYOR: Sound Transport Workers Trust | EMP: Narrows Freight, dock dispatcher
      SUPPORT: wife Sina 253-555-0151 (agent on directive); son Pita (portal)
      ------------------------------------------------------------------------------
      ALG/ADR  CHLORHEXIDINE, generalized hives after cath prep. USE POVIDONE IODINE

      DX       N28.89  L renal mass 3.4 cm, suspicious for carcinoma
               I25.10  CAD
               Z95.5   drug eluting stent mid LAD 02/11/25
               E11.22  DM2 w/ CKD
               N18.31  CKD 3a
               G47.33  obstructive sleep apnea, CPAP 12
               I10     HTN

      HOME MEDS                           PERIOP INSTR
       aspirin 81 mg daily                CONTINUE, incl morning of
       carvedilol 12.5 mg bid             take
       rosuvastatin 20 mg daily           take
       valsartan 160 mg daily             hold 24 h
       empagliflozin 10 mg daily          last dose 05/08
       metformin ER 1000 mg daily         hold day of
       semaglutide 1 mg SQ Sundays        last dose 05/03
       nitroglycerin 0.4 mg SL prn        never used
       INACTIVE: clopidogrel 75 mg, course ended 02/2026; fish oil, stopped 04/22

      LAB 04/22/26  WBC 6.9 HGB 13.8 PLT 224 NA 140 K 4.6 CR 1.42 EGFR 56
                    A1C 7.4 INR 1.0 UA trace protein, cx no growth. O POS, Ab neg
      ECG 04/22/26  sinus 64, no ST change, same as prior
      CT  03/09/26  enhancing exophytic mass L lower pole, vein clear, no nodes.
                    R kidney normal. Chest CT clear.
      ------------------------------------------------------------------------------
      RISK TOOLS (auto calc, verify before use)
       RCRI 2. Caprini 7, compression sleeves + SQ heparin per surgeon. Apfel 3.
       Frailty screen 0 of 5. Fall risk low. Skin intact. MRSA swab neg, mupirocin
       not needed. Table weight limit checked. Lateral position, extra padding for
       R shoulder, old rugby separation.
      DAY OF SURGERY ORDERS (signed and held)
       cefazolin 2 g IV within 60 min of incision; acetaminophen 1 g PO on arrival;
       fingerstick on arrival and hourly, call if over 180; repeat type and screen;
       warming gown; clip hair, do not shave; red allergy band on R wrist.
      ------------------------------------------------------------------------------
      [1] 04/20/26 RN PHONE SCREEN / ILAGAN,M
      Reached pt on lunch break. Mass was found by accident on scan for a kidney
      stone that turned out not to be one. Prior anesthesia: knee scope, sick to
      stomach after. Dentures N. Glasses Y. Implants: stent. Accepts blood Y. Quit
      cigarettes 20 yrs ago. Home is split level, 7 stairs. Deacon at his church,
      would like chaplain visit, expects a lot of visitors. Told 2 at a time. Leave
      jewelry and valuables at home. Standard CHG wash kit mailed.

          ADDENDUM 04/20/26 1540: kit sent in ERROR, see allergy. called back, spoke
          to wife, throw it out when it comes. plain antibacterial bar soap instead.
          event report filed. mi

      [2] 04/22/26 ANES EVAL / DRUMMOND,ELI MD
      63M for above. stent 14 mo ago for exertional angina, none since. walks the
      waterfront 2 mi on saturdays, carries groceries upstairs, >4 mets. no orthopnea.
      cpap every night but mask is split and taped, leaks. mild fullness day after
      semaglutide, no vomiting. home sugars 120-150.
      ht 72 in wt 262 bmi 35.5 bp 142/84 hr 66 sat 96. MP III, neck 19 in, beard, TM
      distance ok. upper L molar cracked and a little mobile. heart reg no murmur,
      lungs clear, trace ankle edema.
      ASA 3. plan GA, video laryngoscope, art line, 2 IVs, TAP block, dexamethasone +
      ondansetron. NO coated central line, no CHG dressings or lube, put him first
      case. avoid ketorolac. liquids only the day before. bring own cpap, continuous
      oximetry overnight. surgeon's handout says stop all aspirin 7 days, I crossed
      that out. need cardiology in writing. Risks, benefits and alternatives
      discussed, questions answered.

      [3] 04/24/26 OUTSIDE FAX, OCR TEXT
      COMMENCEMENT BAY CARDIOLOGY  Dear Colleague, Mr. Tuiasosopo-Reid completed
      twe1ve months of dual antiplatelet therapy. Echo 01/2026 EF 58%, no valve
      disease. No further testing is indicated. He is at acceptable risk. Aspirin
      should NOT be interrupted. Resume empagliflozin when eating normally and
      creatinine is stab1e. Sincerely, Farid Nassiri MD  page 1 of 1

      [4] 04/27/26 UTIL REVIEW / COBB,T
      Plan approved the procedure as OUTPATIENT 23 hr only. Inpatient request for 2
      nights denied. Dr Wexler wants reconsideration: bleeding watch on aspirin, apnea
      with postop opioids, kidney function. Letter due 05/05. Short term disability
      packet from Narrows Freight (attn Colleen Dray) received. Per surgeon off 4 wks,
      no lifting over 10 lb for 6 wks, no driving while on pain pills. Job is mostly
      desk but he helps on the dock when short handed.

      [5] 04/28/26 PT PORTAL / from Pita
      Hi this is his son. Dad says the operation is "just a small cyst" but the paper
      says something different. Can someone explain what is being taken out and when
      we would get results? Also the pharmacy (Portland Ave Drug) texted that
      clopidogrel is ready for pickup, is he supposed to be on that? He also has a
      jury summons for May 26.
      >> do not pick up, old refill. rest routed to dr wexler. ilagan rn
      ------------------------------------------------------------------------------
      OPEN   ( ) dentist Dr Sohn to assess loose molar before intubation
             ( ) replacement mask, order to Rainier Sleep Supply
             ( ) level of care appeal
             (x) cardiology   (x) labs   (x) urology agrees to aspirin
      AFTER  nephrology new pt referral, Dr Achterberg, BMP at 2 wks
      ARRIVE 0530 EAST ENTRANCE. GARAGE B CLOSED FOR RESURFACING.

  - id: f-06
    split: test
    setting: wound care center
    age: 74
    sex: female
    ordinary:
      - The patient has a venous ulcer on the left lower leg.
      - The patient needs compression wraps changed twice a week.
      - The patient is allergic to neomycin.
      - The patient takes warfarin.
      - The patient must keep the leg wrap dry.
      - The patient uses a cane.
    text: |
      BAYOU TECHE WOUND CTR / NEW IBERIA LA              WND-SUM v4.1    10/17/25
      ---------------------------------------------------------------------------
      NM: VERRET, EULALIE B     74 F     BD: 03/14/1951     CHT: W-19044
      PRIM: Medicare Adv, Pelican Senior Choice      REF BY: Dr Anh Luong (PCP)
      LIVES: alone, Live Oak Court senior apts #12, mgr Mr Doucet
      FAM: niece Monique Batiste 337-555-0108 (proxy + portal); brother Alcide
      ---------------------------------------------------------------------------
      SENS/ALLERG: NEOMYCIN (blistering rash). LANOLIN (itch).

      DX LIST:
       I87.012  postthrombotic syndrome w/ ulcer, L leg
       L97.322  chr ulcer L ankle, fat layer exposed
       Z86.718  hx DVT L leg x2 (2009, 2018)
       Z79.01   long term anticoagulant
       M17.0    OA both knees
       I10      HTN

      MEDS:
       warfarin 5 mg daily except 2.5 mg Mon/Fri, goal 2-3, PCP manages
       losartan/HCTZ 100/12.5 mg daily
       acetaminophen 650 mg q8h prn + before dressing change
       triamcinolone 0.1% oint to periwound w/ wrap changes
       OFF: amlodipine 10 mg (08/12, leg swelling)
       OFF: triple antibiotic oint, OTC (08/12)
       OFF: TMP-SMX DS bid from urgent care (09/16, INR)
       DONE: cephalexin 500 mg qid x7 d (09/23)

      WND #1  L MEDIAL MALLEOLUS  ONSET 06/2025
       DATE    LxWxD CM       AREA   GRAN   DRAINAGE   CALF
       08/12   4.2x3.1x0.3    13.0   40%    heavy      44
       09/02   3.9x2.8x0.2    10.9   60%    mod        41
       09/16   4.3x3.0x0.3    12.9   50%    heavy      44
       10/14   3.8x2.7x0.2    10.3   85%    mod        40

      LAB/VASC:
       08/12 ABI R 1.02 L 0.96. A1c 5.6, alb 3.7, Hgb 12.0, Cr 0.9
       09/16 INR 4.4 H   09/19 INR 2.9   10/10 INR 2.4
       09/16 tissue cx: MSSA, moderate growth

      ADMIT SCREENS 08/12 (nursing):
       Ht 5-4, wt 203. Appetite good, 3 meals, own teeth. Never smoked. No falls
       in 12 months. Braden 20. Monofilament 10/10 both feet. Ankle motion stiff
       on L, shuffles. Cannot reach own feet. Reads w/ glasses. Does not drive
       since cataract surgery. Flu shot at church each fall. Living will: yes,
       copy requested, not recd.

      SUPPLY PULL, PER CHANGE:
       calcium alginate 2x2 (1), nonbordered foam 4x4 (1), four layer kit (1),
       saline 100 mL, petrolatum for dry skin. NOT the house moisturizer, it has
       lanolin. Cast shoe size M issued once, do not rebill.

      ------------------------------- NOTES -------------------------------------
      #0812-1  08/12/25  CONSULT  G. Prejean MD
      Retired school secretary, bumped ankle on a wagon at the plant sale in June,
      never closed. Has been putting drugstore ointment on it, skin around is red
      and weeping in the exact shape of the bandage. Leg aches by evening, better
      up. Owns stockings but cannot pull them on. Sleeps in her chair. Cane for
      knees. Hemosiderin staining, shallow irregular ulcer, pulses palpable. After
      topical lidocaine, curette debridement to subcutaneous tissue, 13 sq cm,
      bleeding controlled with pressure. Alginate, foam, four layer wrap, change
      twice weekly. Keep wrap dry. Elevate above heart 30 min three times daily.
      Remove wrap and call if toes become numb, blue or cold.

      #0916-3  09/16/25  VISIT  c. mouton np
      got wrap wet fri when the tub backed up, left it on. went to urgent care sat
      for redness and they gave bactrim, she didnt mention the coumadin. gums bled
      this am. t 99.3 bp 144/80. erythema 3 cm past edge, warm, no streaking, no
      abscess. fingerstick inr 4.4. stop bactrim, start keflex, cx taken. spoke w/
      dr luongs nurse, hold warfarin tonight + tomorrow, recheck fri. marked
      border w/ pen. light wrap only this wk. cast cover for shower given.

      #1002-X  10/02/25  SCANNED > TEXT
       ::: Acadiana Vascular Lab. Venous duplex, left. No acute thrombus. Chronic
       ::: wall thickening of the femoral and popliteal veins, both recanalized.
       ::: Great saphenous 7.8 mm with reflux 3.1 seconds from junction to calf.
       ::: Incompetent perforator 4 mm beneath the ulcer bed. Common femoral
       ::: waveform lacks respiratory variation; consider iliac obstruction.
       ::: Study limited by dressing and patient's knee discomfort.

      #1010-H  10/10/25  HOME HLTH CALL  D. Celestine RN, Sugarland Home Care
      Friday wrap done, had slid about an inch. INR 2.4 called to PCP. Pt eating
      mustard greens again now that neighbor's garden is in, told her fine, keep
      it steady. Sponge bathing, afraid of stepping over tub. Found her on feet
      making pralines for church fair. Cert period ends 10/19, agency needs new
      orders and homebound statement or visits stop. Cat sits on the supplies.

      #1014-2  10/14/25  VISIT  G. Prejean MD
      Week 9. Leg aches by evening, better up. Owns stockings but cannot pull them
      on. Sleeps in her chair. Infection resolved, bed clean, edges flat, no odor.
      Pain 3/10. Only 21% smaller despite adherent compression. Stalled.
      1) Refer Dr Sunil Kamath, vascular, iliac imaging and possible ablation. He
      will need to settle the warfarin plan with PCP.
      2) Request bilayer skin substitute, up to 5 applications.
      3) Biopsy edge if no better by 11/11.
      4) Velcro compression garments 30-40 mmHg both legs, and a leg wedge, from
      Evangeline Medical Supply.
      5) Letter to apartment manager for walk-in shower or transfer bench with
      hand sprayer.
      6) Continue Tuesdays here, Fridays at home.

      #1016-A  10/16/25  ADDENDUM  t. landry, office
      pelican denied graft, says 4 wks of compression not documented?? it is all in
      the flowsheet. appeal to dr p. council on aging van needs renewal form, she
      can do the steps w/ cane + a hand. monique messaged, wants to know why its
      taking so long and if aunt can ride to houston for thanksgiving, 4 hrs in the
      car, and who would do the wrap there. pt prefers room 2, room 3 is cold.
      ---------------------------------------------------------------------------
      NXT: 10/21/25 0930      PHOTOS ON FILE: 10 (NOT PRINTABLE FROM THIS DEVICE)

  - id: f-07
    split: test
    setting: telehealth diabetes service
    age: 20
    sex: female
    ordinary:
      - The patient has type 1 diabetes.
      - The patient takes insulin glargine every night.
      - The patient carries nasal glucagon for severe low blood sugar.
      - The patient needs breaks to treat low blood sugar.
      - The patient wears a continuous glucose monitor.
      - The patient is allergic to cefaclor.
    text: |
      BIG SKY TELEMED NETWORK :: REMOTE CARE SUMMARY :: TEXT MODE :: 04-10-2026
      ..........................................................................
      pt      WOJTASZEK, BRYNN ELISE        dob 07-22-2005    20y   f
      id      TM-2280-553                   cell 406-555-0195
      site    residence hall, Milk River State College, Havre MT
      perm    ranch address, Jordan MT (no cell svc, landline 406-555-0113)
      cov     Prairie Mutual, dependent of father Stan Wojtaszek
      proxy   mother Carol Wojtaszek, portal access on
      pharm   Hi-Line Drug
      ..........................................................................
      ALLG    cefaclor (rash and swollen joints, age 6)

      PROB    E10.65    type 1 DM w/ hyperglycemia, dx 02-2026
              E10.649   hypoglycemia w/o coma
              Z86.39    hx DKA at onset
              L24.89    skin irritation under sensor
              J30.1     hay fever

      RX      insulin glargine U-100 pen 11 units qhs (was 18, then 14)
              insulin lispro half unit pen, 1 unit per 18 g carb, plus 1 per
                 70 over 150
              glucagon nasal 3 mg prn severe low, has 2
              glucose tabs 4 g, take 4 prn under 70
              CGM sensor, change q10 d
              urine ketone strips prn over 250 or ill
              cetirizine 10 mg daily in season
      RX-END  potassium chloride 20 mEq daily x5 d, done 02-17
              ondansetron 4 mg prn, not needed

      LABS    02-09  gluc 486, pH 7.16, bicarb 9, BHB 6.2, A1c 12.4
              02-10  GAD65 >250, C-peptide 0.3, TSH 2.1, tTG IgA <2
              03-20  Na 139, K 4.2, Cr 0.68, LDL 84
      CGM     14 d to 03-03   mean 171   in range 61%   low 1%
              14 d to 04-07   mean 128   in range 79%   low 8%
      WT      home scale: 02-12 122 lb, 03-03 128, 04-07 133. ht 66 in

      HX      no prior admissions. collarbone fx age 14, barrel racing. no tobacco
              or vape. shots current incl flu 10-2025; pneumococcal due. dilated
              eye exam not yet needed. wears medical ID, silicone band.
      TECH    phone app linked Y. followers: mother, roommate. dorm wifi poor after
              8 pm, use library study room B. backup if video fails: call cell.
              local emergency dispatch on file Y. kit mailed 02-16 (scale, meter,
              cuff), return label enclosed, box not to be discarded.

      ---- 02-13-2026 ---- outside rec, pasted by intake ----
      BEAR PAW COMMUNITY HOSPITAL. ADMIT 02/09 DISCH 02/12. PREVIOUSLY WELL
      SOPHOMORE BROUGHT BY ROOMMATE WITH VOMITING AND RAPID BREATHING AFTER THREE
      WEEKS OF THIRST, NOCTURIA AND 14 LB LOSS. MODERATE DKA. INSULIN DRIP AND
      FLUIDS, GAP CLOSED AT 16 HOURS. NO INFECTION FOUND. SELF INJECTING AT
      DISCHARGE. NEAREST ENDOCRINOLOGIST IS 115 MILES, THEREFORE TELEHEALTH FOLLOW
      UP ARRANGED. MAY RETURN TO CLASS 02/23. DICTATED NOT READ. K. SORLIE MD

      ---- 03-03-2026 ---- video, educator ---- Y. Haddad RD CDCES ----
      Identity confirmed with two identifiers. Patient located in Montana. 50 min.
      Counts carbs well with labels, guesses in dining hall as nothing is posted.
      Will ask dining services for recipe numbers, they want a provider letter.
      Pens are in the shared floor fridge and someone turned it up and froze a box.
      Needs own mini fridge, housing form required. Reviewed rule of 15, sick days,
      never skip glargine. Roommate Tess joined and practiced with glucagon trainer.
      Waking in the 80s, glargine cut to 14 per protocol. Skin pink under sensor,
      try barrier wipe. Ag business major. Video froze twice.

      ---- 03-26-2026 02:41 ---- nurse line ---- p. strand rn ----
      cgm alarm 52, fingerstick 55, shaky sweaty, talking fine. worked evening shift
      at the college calving barn, pulled 2 calves, ate supper at 5 and nothing
      after. had juice x2 while on phone, 71 then 104. crackers + pb. glucagon not
      needed. roommate awake. says she also went low in accounting midterm last wk
      and proctor made her leave phone up front so she didnt hear the alarm, did
      not finish the exam. msg to dr.

      ---- 04-07-2026 ---- video, endo ---- O. Adeyemi-Clark MD ----
      Identity confirmed with two identifiers. Patient located in Montana.
      feels like herself again, wt coming back. blurry vision from feb has cleared.
      lows 4-5x/wk, overnight and after barn work, feels them all, none needing
      help. looks well on camera, showed me abd sites, no lumps. exam otherwise
      limited by modality.
      a: T1DM in honeymoon, too much basal for her activity.
      p: glargine to 11. ratio loosened from 15 to 18. 15-20 g snack before chores,
      halve the meal bolus before a shift. be over 90 before driving or tractor.
      good candidate for automated pump, wants tubeless bc of gates and animals.
      letter to accessibility office (Mr Finch): phone and food in exams, clock
      stopped for lows, retake of midterm. summer job at Musselshell Feeders wants
      a fitness note: ok w/ breaks to check and treat, cooler for insulin, a
      coworker trained on glucagon, no working alone in pens. A1c mid may. needs
      local pcp for summer, send summary to Garfield Prairie Clinic. rtc 6 wk.

         addendum 04-09, benefits, l. moe: pump denied, plan requires 6 months of
         injections first. dr wants to appeal citing overnight lows. sensor supplier
         Northern Diabetic Supply needs chart note to ship 90 days to the ranch.

      ---- 04-09-2026 ---- portal, from proxy ----
      This is Carol. Brynn is booked to have her wisdom teeth out June 9 with Dr.
      Ostby in Miles City and they say nothing to eat after midnight. What does she
      do about insulin? They want something from you. Also she is using so much less
      now, her dad thinks it may be going away. Is that possible? We are 85 miles
      from a hospital out here, what should I keep at the house?
      [status: UNREAD BY PROVIDER]
      ..........................................................................
      eof

  - id: f-08
    split: test
    setting: migrant farmworkers' clinic
    age: 36
    sex: male
    ordinary:
      - The patient is recovering from an acute kidney injury.
      - The patient must avoid NSAIDs.
      - The patient needs a shaded rest break every hour at work.
      - The patient takes amlodipine.
      - The patient needs a Mixteco interpreter.
      - The patient needs repeat kidney blood tests in September.
    text: |
      CLINICA DEL SURCO - MOBILE UNIT 2 - SAMPSON CO NC
      PORTABLE HLTH RECORD / CARRY THIS TO YOUR NEXT CLINIC
      -----------------------------------------------------------------------
      ZARAGOZA BAUTISTA, EFRAIN            M    36    DOB 1989-05-03
      REG# MU2-8817                        PRINT DT 2025-08-22
      LANG  Mixteco, INTERPRETER NEEDED. some Spanish. Prefers voice msgs
      LOCAL Tarlow Farms housing, unit C, Keener Rd. cell 910-555-0172
      HOME BASE  Immokalee FL (Nov-Apr).  NEXT STOP  Sparta MI, apples
      CONTACT  brother Abel, same crew, 910-555-0139. wife Rufina in FL
      PAYER  work comp, Coastal Growers Fund, clm 25-60318
      -----------------------------------------------------------------------
      ALLERG  no known drug allergy. Fire ant: large local swelling

      PROBS   N17.9     acute kidney injury, recovering
              M62.82    rhabdomyolysis, resolved
              T67.5XXD  heat exhaustion, subsequent
              I10       hypertension, dx 2023
              H11.002   pterygium L eye
              B35.3     tinea pedis

      MEDS    amlodipine 5 mg 1 daily (sun picture on label)
              acetaminophen 500 mg 1-2 q8h prn
              terbinafine 1% cream feet bid x2 wk
              artificial tears prn
        STOP  lisinopril/HCTZ 20/12.5 mg, 07-22, do not restart yet
        STOP  ibuprofen + diclofenac tabs from tienda, 07-22, NO NSAIDS

      LAB       06-10   07-22   07-25   08-05   08-19
       creat     0.9     3.6     1.9     1.5     1.3
       eGFR      114      22      46      61      73
       K         4.0     5.3     4.4     4.3     4.2
       CK         -    14200    2900     240     150
       08-19 UA sg 1.015, blood neg. ACR 46. Hgb 14.1. A1c 5.4
      BP      06-10 128/80   08-05 148/92   08-19 132/84
      WT      06-10 154      08-05 149      08-19 152
      SHOTS   Tdap 06-10-2025. flu not in stock yet
      -----------------------------------------------------------------------
      SEASON INTAKE 06-10 (camp screening night)
        Years in farm work 15. Crops: tomato, pepper, sweet potato, apple.
        School 4 yrs, reads numbers well. No surgeries. No stones or urine
        infections. Low back aches by end of day, no leg pain. Teeth: 2
        cavities, dental bus full, wait listed. Hearing ok. Own vehicle: no.
        Fridge: shared. Best time to reach: after 7 pm or when it rains.
        Given: socks, bandana, sunglasses, clinic magnet.
      -----------------------------------------------------------------------
      2025-07-28  HOSP PAPERS (photo from pt phone, retyped by volunteer)
        "Black River Medical Center. Admitted 7/22, discharged 7/25. Harvesting
        peppers since 6 am, heat index 108. At about 2 pm developed leg and
        abdominal cramps, vomited, could not stand. Driven in by crew leader.
        Temp 102.4, alert and oriented, BP 92/56. Urine tea colored. Had been
        taking over the counter pain pills daily for back ache along with his
        diuretic. Treated with cooling and IV crystalloid. Dialysis was not
        required. Ultrasound shows normal sized kidneys, no obstruction. History
        obtained in Spanish, limited. No work until seen. Follow up with
        [cut off]"

      2025-07-30  OUTREACH  Nayeli Cruz, promotora
      Visited at 7 pm, talked in Mixteco. He had not understood the hospital
      paper and thought the kidneys were already fine. Had not gone back on the
      old pressure pill only because bottle was left in the bus. We went through
      his bag together and took out two kinds of pain pills. Urine is light
      yellow now. Room has 4 men and one box fan, 88 degrees inside at that hour.
      Left rehydration packets, jug, urine color card, long sleeve shirt. Abel
      cooks. Our van will get him Tuesday.

      2025-08-05  EVENING CLINIC  h. brightwell pa-c   interp: nayeli
      tired, thighs still sore on steps, otherwise ok. eating. voiding normal, no
      swelling. paid by the bucket so usually skips water breaks, cooler is at
      far end of row. 2 energy drinks a day before this. no tobacco. lungs clear,
      no cva tenderness, strength 5/5. peeling between toes. wing of tissue L eye
      nasal side 2 mm onto cornea, vision 20/25.
      aki from heat + rhabdo + nsaid + ace/thiazide. improving not baseline. bp
      up off meds, start amlodipine. off work 2 more wks. this happened on the
      job because of the job, comp form filled out that way. no energy drinks.

      2025-08-14  CASE MGMT  W. Stroud
      Carrier letter disputes claim, says kidney problem is from preexisting
      hypertension. Our June lab was normal, which should answer that. Atty Joy
      Eastman at Fieldhands Law Project is filing for hearing and asks for a
      provider statement. Farm office (Mrs Tarlow) says packing shed job is open
      if we put limits in writing. She will also move him to the unit with the
      window AC if there is a note. Copier on the bus is jammed again.

      2025-08-19  EVENING CLINIC  h. brightwell pa-c   interp: phone, 25 min wait
      feels good, wants to work. eating. voiding normal, no swelling. lungs clear,
      no cva tenderness, strength 5/5. no ankle edema on amlodipine. feet better.
      may return 08-25, shed only first wk, 4 hrs day one and add 1 hr a day. 15
      min shaded rest every hour, cup of water q20 min, no field work when heat
      index over 95 thru end of season. stop and cool down for cramps, dizziness,
      dark urine. confusion = 911, brother taught too.
      crew leaves for michigan 09-10. needs bmp + urine acr there late sept, send
      transfer letter to Fruit Ridge Family Health. 90 day supply requested from
      Clinton Corner Pharmacy, picture labels pls. eye dr over the winter.

      2025-08-21  ADDENDUM  M. Osei-Tutu MD
      Reviewed, agree. Creatinine still above his baseline with mild albuminuria.
      Would have nephrology see him at 3 months; Dr Villareal in Fort Myers takes
      our referrals, aim for November. Revisit ACE inhibitor then. Wife left a
      voice message asking what he should eat and if he ought to come home early.
      Nayeli to call back with our written answer.
      -----------------------------------------------------------------------
      QUESTIONS / PREGUNTAS 910-555-0100

  - id: f-09
    split: test
    setting: veterans' clinic, video visit service
    age: 42
    sex: female
    ordinary:
      - The patient has Graves' disease.
      - The patient had agranulocytosis from methimazole.
      - The patient is scheduled for a total thyroidectomy on 07/16/2026.
      - The patient takes propranolol.
      - The patient must avoid strenuous exercise.
      - The patient is allergic to latex.
    text: |
      SANDHILLS VETERANS HEALTH  NORTH PLATTE OUTREACH CLINIC      07/08/2026 09:15
      BRIEF CLINICAL  --  WORK COPY  --  page 1 of 1
      UNDERDAHL-PRICE,KEISHA R    #U7730    02/09/1984    42    FEMALE
      Air Force 2003-2011, personnel. Rural carrier, Platte Parcel Contractors.
      Lives w/ son Micah (12). NOK/agent: Renita Price, mother, 308-555-0147.
      Brother Darnay Price has portal access.

      <<< CWAD / POSTINGS >>>
      A: METHIMAZOLE - AGRANULOCYTOSIS 06/2026. DO NOT GIVE PROPYLTHIOURACIL EITHER
      A: LATEX - hives

      <<< PROB >>>
      E05.00  Graves disease w/ diffuse goiter
      D70.2   Drug induced agranulocytosis, recovered
      H02.539 Lid retraction, mild thyroid eye dz, see consult
      H93.13  Tinnitus bilat (SC 10%)
      M22.2X1 Patellofemoral pain R knee (SC 10%)

      <<< MEDS >>>
      1) PROPRANOLOL 40MG TAB  one three times a day                      ACTIVE
      2) CHOLESTYRAMINE 4GM PKT  twice a day, 4 hrs apart from other meds ACTIVE
      3) POTASSIUM IODIDE 1GM/ML  1 drop in juice TID, 07/06 to surgery   ACTIVE
      4) CALCIUM CARB 1250MG  one twice a day                             ACTIVE
      5) CARBOXYMETHYLCELLULOSE 0.5% OPH  four times a day                ACTIVE
      6) METHIMAZOLE 20MG daily, begun 05/05                  DISCONTINUED 06/14
      7) Non-formulary: biotin gummies, own supply            DISCONTINUED 05/05

      <<< CH/HEM >>>
      Collected    TSH      FT4    T3     WBC    ANC
      04/28/26    <0.01     4.1    388    5.8    3100
      06/02/26    <0.01     2.0    214    4.9    2500
      06/14/26                            1.1     120 L*
      06/19/26                            4.4    2200
      07/02/26    <0.01     2.7    262    6.2    3600
      04/28/26 TRAb 14.2. 07/02/26 Ca 9.7, vit D 34, ALT 30, Cr 0.6
      US neck 05/01/26: diffusely enlarged, hypervascular, no nodules.

      <<< VITALS / HOME TELEHEALTH >>>
      07/07 P 84 BP 126/70 WT 139.4    07/05 P 92 BP 130/66 WT 138.8
      07/04 no reading transmitted     07/03 P 94 BP 134/70 WT 139.0
      Tablet and cuff on loan, serial ending 9026. Ht 66 in. Pain 0.

      <<< HX / HEALTH FACTORS >>>
      R knee arthroscopy 2009, general anesthesia, no problems. Wisdom teeth 2004.
      No asthma. No neck surgery. Alcohol: a glass of wine at holidays. Caffeine: was
      4 cups, now decaf. Shellfish ok. Eye measurements 05/2026: 20 mm R, 21 mm L,
      acuity 20/20, color plates full, activity score 1. Sunglasses advised, raise
      head of bed. Preferred contact: text, afternoons. Whole health goal: "get back
      to my route and sing at Christmas."

      <<< NOTES, NEWEST FIRST >>>
      -----------------------------------------------------------------------------
      07/07/2026  COMMUNITY CARE COORD                           Sedlacek,Toni RN
      Surgery confirmed 07/16 at Elkhorn University Hospital, Omaha, Dr Mbeki-Larsen.
      Authorization covers surgeon and one night. Their pre-anesthesia desk wants a
      summary from us, latex free room flagged. Lodging for night before was denied
      as "same day travel feasible"; it is 280 miles with a 0600 check in. Needs
      clinical letter for appeal. Mother is driving her and needs family leave form
      for her own employer, Lincoln County Grain. Micah will be at Camp Cottonwood
      that week. Eye consult to Dr Yoon still unscheduled, their fax number changed.
      -----------------------------------------------------------------------------
      07/06/2026  SECURE MSG                                     from Darnay Price
      Keisha said to just ask you since she can't keep it all straight. I'm taking
      the second week after Mom goes back. What do I watch for? She said something
      about tingling lips. Will her voice be ok, she leads the choir. And can she be
      around my kids if they have colds, or is the white cell thing over?
      -----------------------------------------------------------------------------
      07/02/2026  ENDOCRINE VIDEO TO CLINIC                      Marangos,Ivo MD
      telepresenter b. hruska lpn. off methimazole 18 days and sx creeping back, hot,
      shaky, 3 stools a day, winded carrying boxes. throat fine no fever. eyes gritty,
      no double vision, no pain w/ movement. never smoker.
      p 96 reg, bp 132/68, t 98.6, wt 139 (158 last winter). fine tremor w/ paper on
      hands. gland about twice normal per lpn. mild stare, lids close fully. ecg sinus.
      imp: graves, thionamides permanently out. went over options, w/ eye involvement
      and need for quick control she picks total thyroidectomy, agree.
      - propranolol up to tid, goal pulse under 90, take morning of surgery
      - iodide drops for the 10 days before ONLY. if date slips call me same day
      - cont cholestyramine, start calcium
      - postop levothyroxine 100 mcg once FT4 in range, calcium + pth next morning
      - no strenuous exercise. off route now thru 08/02, truck has no a/c. then 20
        lb limit for 2 wks. form for supervisor Lyle Benning
      - dentist Dr Kuhlman has her down for a crown 07/10, postpone, no epinephrine
        while hyperthyroid
      - fever, confusion or pulse over 130 go to ER
      -----------------------------------------------------------------------------
      06/22/2026  PHARMACY ADR REVIEW                            Amundsen,Ray PharmD
      Reaction entered as observed, severe, probable. Onset day 40. Mail order refill
      had already shipped; reached Veteran, she will bring bottle to drop box.
      A second prescription with refills is on file at Westfield Drug from the
      initial emergency fill, they need written notice. Wallet card mailed. This
      note was generated using a national template.
      -----------------------------------------------------------------------------
      06/19/2026  NON-FACILITY CARE, TEXT IMPORT
        GREAT PLAINS MERCY / Hospitalist discharge / 06-14 to 06-19
        Presented with fever of 103.1 and severe sore throat. She had stopped her
        thyroid pill that morning and come straight in as she had been taught.
        Neutrophils 120. Cefepime, filgrastim 300 mcg daily for three days. Blood
        cultures without growth, chest film clear. No evidence of thyroid storm.
        Afebrile 72 hours with counts recovered. Discharged on propranolol 40 mg
        twice daily and cholestyramine. Needs definitive therapy soon. Diet as
        tolerated. We value your feedback, a survey may be mailed to your home.
        Signed, L. Obuya MD
      -----------------------------------------------------------------------------
      REMINDERS DUE: hearing recheck, Td booster, travel pay direct deposit update
      FUTURE: 07/13 LAB   07/30 ENDO VIDEO   08/27 LAB

  - id: f-10
    split: test
    setting: workers' compensation clinic
    age: 26
    sex: male
    ordinary:
      - The patient had flexor tendon repair in the left hand.
      - The patient must wear a protective hand splint.
      - The patient must not grip with the left hand.
      - The patient needs hand therapy twice a week.
      - The patient has epilepsy.
      - The patient takes levetiracetam.
    text: |
      +------------------------------------------------------------------------+
      | FOX VALLEY INDUSTRIAL MEDICINE   APPLETON WI    INJ WORKER STATUS FILE |
      +------------------------------------------------------------------------+
       WORKER  XIONG, TOU GER         SEX M   DOB 12/11/1999   AGE 26
       FILE    IW-26-0212             INJ DT 01/13/26   LOST TIME Y
       CO      Kessler Duct & Sheet Metal, 3rd yr apprentice. Safety: Bud Raabe
       INSR    Badger Trades Indemnity, nurse case mgr Lynn Prochaska
       KIN     Mai See Xiong, sister, 920-555-0158, portal Y. Lives w/ parents
       DOM     LEFT HANDED                          PRINTED 02/16/26

       ALLERGY ---------------------------------------------------------------
       Codeine: vomiting, itch. Lamotrigine: rash.

       DIAG ------------------------------------------------------------------
       S66.121D  Lac flexor tendon L index, hand level (zone 2)
       S66.123D  Lac flexor tendon L middle, hand level (zone 2)
       S64.491D  Digital nerve inj L index
       G40.909   Epilepsy, controlled, last sz 2019 (NON-INDUSTRIAL)

       MEDS ------------------------------------------------------------------
       levetiracetam 750 mg bid (Dr Szabo, neurology)
       naproxen 500 mg bid w/ food prn
       acetaminophen 1000 mg tid prn
       ended: cephalexin 500 mg qid x5 d, 01/18
       ended: oxycodone 5 mg #10 postop, used 4, 01/20
       not taken: tramadol 50 mg from ER, lowers sz threshold

       TESTS -----------------------------------------------------------------
       01/13/26 XR L hand no fx, no foreign body. Hgb 15.2, gluc 94. Tdap given
       01/22/26 levetiracetam level 21 (ref 12-46)
       ACTIVE FLEXION   01/20   02/03   02/12    PASSIVE 02/12
        index PIP        30      45      48          90
        index DIP        10      15      15          65
        middle PIP       35      60      72          95
        middle DIP       15      30      40          70

       BASELINE, PRE-PLACEMENT EXAM 08/2023 ----------------------------------
       Ht 66 in, wt 152. Vision 20/20 uncorrected, color normal. Audiogram normal.
       Grip L 108 lb, R 101 lb. Lift test 75 lb passed. Neurology letter on file,
       cleared for ladders and lifts w/ harness. Drivers license unrestricted.
       No tobacco. No prior hand injury. No surgeries. Hobbies volleyball, fishing.
       Essential tasks: snips, hand seamer, screw gun, brake press, overhead
       hanging of duct, carrying sheet stock. Glove size M, cut level 4 issued.
       Safety glasses voucher used. Boot voucher not used.

       CHRON -----------------------------------------------------------------
       01/16/26  OP REPORT, EXCERPT, COPIED FROM LAKESHORE HAND SURGERY
       / Date of surgery 01/15/26. Surgeon Annika Deshmukh MD. Regional block.
       / Findings: complete division of FDP and FDS to the index, complete FDP
       / to the middle finger, radial digital nerve of index transected. Four
       / strand core repairs with epitendinous suture. One FDS slip excised.
       / A2 pulley preserved. Nerve coapted with 9-0 nylon without tension. No
       / gapping through full passive arc. Counts correct. Early active motion
       / protocol to begin within five days. Rupture risk is highest in the
       / first six weeks and was discussed at length.

       01/22/26  VISIT  F. Lindemann MD
       carrying a 6 ft duct section w/ journeyman, other end dropped and raw
       edge slid thru his L hand. had taken glove off to use tape. awake the
       whole time, remembers all of it, 2 witnesses. carrier is asking whether
       a seizure caused this. it did not. takes his keppra, level sent to be
       thorough. incisions clean, cap refill good, numb thumb side of index as
       expected. bp 118/72. sleeping w/ hand on pillows. mom is doing buttons
       and cutting his food, he is not enjoying that.
       dorsal blocking splint 24 hrs/day. NO gripping lifting or pushing L
       hand. no driving while splinted. hand therapy 2x/wk x 12 wk. OFF WORK.

       02/03/26  HAND THERAPY  J. Okafor-Behm OTR CHT
       Visit 5. Sutures out, scar massage begun. Splint remolded as swelling is
       down, new straps. Half fist active, ten reps hourly. Admits he took splint
       off to play a video game "only with the thumb." Reviewed what a rupture
       would mean. Index is gliding less than middle. Cautioned about hot pans
       and frostbite on the numb finger. Writing right handed is slow, about a
       third of normal speed. Bag over arm for showers.

       02/09/26  TEL  a. vandenheuvel ma
       bud at kessler has one handed job in the tool crib, scanning and counting,
       wants yes/no and a list of what he cant do. apprenticeship school (Ms
       Tierney, Winnebago Trades Institute) has a written + layout exam 03/06,
       will give a scribe or defer the layout part w/ a letter. missed thurs
       therapy, comp ride never came, Valley Med Cab says the order expired.
       worker asks if ok to go ice fishing if he just sits. no.

       02/13/26  VISIT  F. Lindemann MD
       4 wks out. incisions clean, cap refill good, numb thumb side of index as
       expected. tinel now 1 cm past repair. all tendons pulling thru. index
       passive much better than active = adhesions, may need tenolysis at 4-6 mo
       if it stalls. asking dr deshmukh to see him sooner than planned. no
       seizures, no missed doses. pain 2/10. parents would like to hold a string
       tying ceremony for him, fine, use the other wrist.
       RTW 02/23 right hand only, 6 hrs/day, clean warm area, no ladders, no
       machinery, splint on. NO gripping L hand. splint until surgeon weans it,
       about 6 wks. strengthening at 8-10 wks. full duty est late april.
       permanency not ratable before 1 yr b/c nerve.

       02/16/26  ADDENDUM  billing/auth
       badger approved only 8 therapy visits, 8th is tomorrow. request for 16
       more denied pending "objective progress." need letter w/ the measurements
       this wk, a gap now would be bad. they also still want neurology to confirm
       seizure control, dr szabo's office asks us for a summary of the accident
       first. sister messaged: can he fly to fresno for a cousins wedding 03/21,
       and what should family be helping with or not helping with.

       NEXT 02/27/26 1:20P          BRING SPLINT AND WORK SLIP TO EVERY VISIT

  - id: f-11
    split: test
    setting: tribal health clinic
    age: 61
    sex: male
    ordinary:
      - The patient has stage 5 chronic kidney disease.
      - The patient plans to start peritoneal dialysis at home.
      - The patient must not have needle sticks in the left arm.
      - The patient takes insulin glargine.
      - The patient needs a low-potassium diet.
      - The patient needs an escort for medical travel.
    text: |
      TUNDRA RIVERS TRIBAL HEALTH CONSORTIUM          VILLAGE CLINIC: NORTH SLOUGH AK
      PCC HLTH SUMM (CHRONIC DZ)                      as of 12/12/25
      ______________________________________________________________________________
      WASSILIE,HERMAN P SR     chart 118-402     dob 06/28/64     61 M
      lang English/Yup'ik      ph 907-555-0121, or VHF 68      access: air only
      ins  Alaska Municipal Pool (city water plant operator) + tribal benefit
      wife Agnes. dtr Marcy Wassilie, Anchorage, 907-555-0184, agent + portal

      !! SAVE LEFT ARM. NO BP, IV OR BLOOD DRAW !!
      ALLERGIES: lisinopril (tongue swelling)

      PROBLEMS______________________________________________________________________
      N18.5     CKD 5, not yet on dialysis
      E11.22    DM2 w/ kidney dz, since 2004
      I12.0     hypertensive CKD
      D63.1     anemia in CKD
      E87.5     hyperkalemia, recurrent
      E11.3293  mild nonprolif retinopathy OU

      MEDS (mailed in weekly packs)_________________________________________________
      glargine 12 units hs                  linagliptin 5 mg daily
      torsemide 40 mg qam                   nifedipine ER 60 mg daily
      carvedilol 12.5 mg bid                atorvastatin 20 mg daily
      sodium bicarb 1300 mg bid             sevelamer 800 mg tid w/ meals
      sodium zirconium cyclosilicate 10 g daily, 2 h apart from others
      darbepoetin 40 mcg SQ q4wk, kept in clinic fridge
      stopped: glipizide 10/21/25 (lows); metformin 2022 (eGFR)

      FLOWSHEET_____________________________________________________________________
                 04/15/25   10/21/25   11/18/25   12/09/25
      creat        3.7        4.8        5.2        5.4
      eGFR          18         13         12         11
      K            5.0        6.0        5.1        4.9
      bicarb        21         17         21         22
      phos         4.6        5.9        5.2        5.0
      hgb         10.6        9.2        9.7       10.1
      wt lb        178        186        180        179
      A1c 6.8 (10/21). PTH 212, TSAT 27%, albumin 3.7 (11/18)
      foot exam 04/2025 intact. flu + covid 10/2025.

      OTHER HX / DEVICES____________________________________________________________
      R forearm fx 1998, snowmachine, plated. Ear drum patch as a child. Chewed tobacco
      until 2012. No alcohol. Meter: checks mornings, strips mailed q90 d. Home BP cuff,
      large. Retinal photos 04/2025, repeat 1 yr. Renal US 2024: both kidneys small and
      echogenic, no blockage. Echo 11/19/25: EF 55%, moderate LVH, no effusion. Blood
      type A pos. Never transfused. Colon screening: kit given 2023, kit given 2024,
      not returned. Away at fish camp most of June and July, hold mail then. Full code.
      Elder lunch program M/W/F at the school.

      ENCOUNTERS____________________________________________________________________
      10/21/25  HEALTH AIDE VISIT, reported to MD.  Olga Nick CHP
      Came in because legs swollen and food tastes like metal. Two times shaky
      before lunch, sugar 61 and 58. Been eating lots of dry fish, potatoes, and
      using the salt substitute his sister sent. BP 168/90 R arm, P 64, sat 96.
      Lungs clear. Pitting to shin. Ran the cartridge, potassium 6.0, did it again
      same. Sent ECG. Other tubes going on afternoon plane if it comes.
        addendum, dr. roark-ortiz, on call: ecg no peaked t. extra torsemide 40 now,
        start zirconium from clinic stock, start bicarb. no salt substitute. stop
        glipizide. repeat K in am, medevac if higher. (10/22 K 5.4, feels better)

      11/20/25  CONSULT TEXT RECEIVED VIA LINK
      ~ Chugach Kidney Specialists. Seen 11/18 with daughter. Progressive diabetic
      ~ kidney disease with early uremic symptoms; I expect he will need dialysis
      ~ within three months. Hemodialysis would mean moving to Anchorage, which he
      ~ does not want. He chooses peritoneal dialysis. No prior abdominal surgery,
      ~ no hernia, good dexterity, adequate vision. Plan laparoscopic catheter
      ~ 01/14/26 with Dr. Tolbert, two weeks healing, then two to three weeks of
      ~ training with a partner. Preserve the left arm as backup. He is interested
      ~ in transplant; please send a referral to Puget Transplant Institute. They
      ~ will require dental clearance, colonoscopy and a stress test. No NSAIDs,
      ~ no phosphate or magnesium laxatives. Priya Venkataram, MD

      12/02/25  NUTRITION BY PHONE.  S. Kowalke RD
      Agnes on the line too. Not asking him to give up Native foods. Fresh or frozen
      fish and moose palm sized, less of the dried and salted. Berries are good.
      Rice or noodles in the soup instead of potato. No orange drink, no dark pop.
      Potassium goal about 2 g a day. Takes binder after supper only, forgets at
      work, will keep some in his coveralls. Store is out of most things until
      freight comes. Call dropped, finished on second try.

      12/09/25  FIELD CLINIC.  r. roark-ortiz md
      in village 2 days. more tired, naps after work, itchy. no vomiting, no sob, no
      chest pain. still checking the plant daily, his alternate is not certified yet
      and thats his main worry. no lows since glipizide off. bp 146/82. no rub, no
      asterixis, trace edema. 2 broken molars. darbe given.
      ckd5, ok to wait for jan. labs q2wk, fly out early if K over 6, vomiting or
      short of breath. leave letter for city administrator Mr Alexie 01/12 thru
      02/27, then 15 lb limit til surgeon clears. no steam bath til exit site healed
      and PD nurse oks it. dental referral Dr Imhoff while he is in town. transplant
      referral still to write. dtr asking by portal what training involves and
      whether mom can manage it.

      12/11/25  CARE COORD.  B. Chikigak RN
      Needs escort, too weak for the stairs and bags and will have anesthesia. Travel
      office approved his ticket, denied Agnes, wants medical justification. Patient
      housing request in for 6 weeks, ask for kitchen and kidney diet. House has piped
      water. Needs heated storage for about 40 boxes, fluid cannot freeze; regional
      housing authority will insulate the back room with a letter. Polar Renal Supply
      wants to stage 2 months ahead because of breakup. Insurer prior auth for the
      zirconium runs out 12/31. Weather hold today, med packs still sitting in Bethel.
      ______________________________________________________________________________
      end 118-402

  - id: f-12
    split: test
    setting: pain and spine clinic
    age: 39
    sex: female
    ordinary:
      - The patient has a herniated disc in the neck.
      - The patient was injured in a car crash on 03/07/2025.
      - The patient takes pregabalin.
      - The patient must not work more than 4 hours a day.
      - The patient has asthma.
      - The patient must avoid NSAIDs.
    text: |
      SANDIA CREST SPINE INSTITUTE  ALBUQUERQUE            CHART DUMP  25JUL2025
      ACCT TYPE: AUTO/MEDPAY                               REQ BY: FRONT2

      PAT> YAZDANPANAH, SHIRIN       F 39       DOB 18SEP1985       NO. 554-0917
      WRK> dental hygienist, Juan Tabo Family Dental, office mgr Trish Gallegos
      INS> 1 Roadrunner Auto clm A-88213   2 Zia Health HMO
      ATT> Leland Baca, Baca & Orr, 505-555-0166
      FAM> husband Kourosh (emerg) 505-555-0131; sister Neda (portal proxy); twins 4
      ALG> ASPIRIN / IBUPROFEN = bronchospasm, ER visit 2016. AVOID ALL NSAIDS

      -- DX ---------------------------------------------------------------------
      M50.122   C5-6 disc herniation w/ R C6 radiculopathy
      S13.4XXD  cervical sprain
      V43.52XD  driver, collision w/ car, 07MAR2025
      J45.30    mild persistent asthma
      J33.9     nasal polyps

      -- RX ---------------------------------------------------------------------
      A  pregabalin 75 mg bid
      A  acetaminophen 650 mg q8h prn
      A  tizanidine 2 mg hs prn spasm
      A  budesonide/formoterol 80/4.5, 2 puffs bid
      A  fluticasone nasal 2 sprays daily
      D  gabapentin 300 mg tid, off 20MAY, foggy, no help
      D  methylprednisolone dose pack, done 20MAR

      -- STUDIES ----------------------------------------------------------------
      07MAR25  CT c-spine: no fracture, straightened lordosis
      22APR25  MRI: R paracentral/foraminal extrusion C5-6, 5 mm, compressing C6
               root. Cord signal normal. Other levels unremarkable.
      10JUN25  plt 281, INR 1.0, Cr 0.7, gluc 88
      08JUL25  EMG: fibs R biceps, pronator teres, paraspinals. Median studies
               normal, no carpal tunnel.
      GRIP lb R/L   15APR 41/60   20MAY 38/61   22JUL 33/60
      NDI           15APR 52%     20MAY 48%     22JUL 50%

      -- INTAKE FORM, KEYED 15APR25 ----------------------------------------------
      Pain words circled: burning, electric, tight. Worse: looking up, backing out
      of driveway, hair dryer. Better: lying flat, ice. Headaches 2/wk from base of
      skull. Surgeries: sinus 2018, LASIK 2014. Tobacco never. Wine rarely. Exercise
      before injury: tennis, hiking the foothills. Days fully off work since injury: 9.
      Vehicle: 2019 hatchback, totaled. Police report: yes. Prior claims: none. Metal
      or implants: none. Latex ok, contrast ok, iodine ok. Ht 5-5. Peak flow best 420.
      Appt reminders by text. Prefers Tuesdays. Parking lot B flooded, use A.

      -- TEXT -------------------------------------------------------------------
      *15APR25 NEW PT* C. Thibodeaux-Lin MD
      Right handed. Belted driver stopped at a light on Menaul, struck from behind
      by an SUV at maybe 30 mph, was looking at the mirror. Alone in the car. No
      LOC, no airbag. ER same day. Neck stiff that night, by day 3 burning down R
      arm into thumb and index. Gets relief with hand on top of head. Saw a
      chiropractor twice in 2021 for a stiff neck, resolved, no arm symptoms then.
      Work is 8 patients a day with neck bent and a pinch grip. BP 116/74, 134 lb.
      Spurling pos R. Biceps 5-/5, brachioradialis reflex reduced. Hoffmann neg,
      tandem normal. MRI, PT with traction, gabapentin. Half days.

      *12JUN25 PROCEDURE RN* m. archuleta
      c7-t1 interlaminar epidural by dr t-l, dexamethasone 10 mg, local only.
      inhaler at bedside. pre 118/70 p 74. got lightheaded + sweaty on sitting up,
      p 52, laid flat, juice, fine in 10 min. post 112/68. ketorolac on the standing
      order sheet CROSSED OUT. moving all extremities. sister driving. pain diary
      given. one earring left in bay 2, called, she will get it.

      *01JUL25 FROM OUTSIDE, PASTE*
         Bosque Physical Therapy, progress summary. Sixteen visits, 24 April to 30
         June. Traction gives relief lasting hours. Rotation right 45 degrees, left
         70. Tolerates 20 minutes of simulated scaling before paresthesia. She
         reports dropping instruments twice. Unable to lift either child into a car
         seat. Effort consistent throughout. Recommend return to physician. A home
         over-door unit is not suitable; a pneumatic supine unit is available from
         Duke City Rehab Supply with prescription. Owen Marchetti, DPT

      *14JUL25 CLAIMS DESK* rv
      roadrunner sent records review by a dr crumb who never saw her. says sprain
      should have resolved in 8 wks and disc is preexisting b/c of the 2021 chiro.
      nothing after 02MAY will be covered by them. rebilling zia. zia wants PA for
      pregabalin + for any surgeon out of group. mr baca asks for rebuttal and
      future care estimate by 15AUG. disability carrier (Meridian Life) also sent
      attending statement, 4 pgs, in the red folder.

      *22JUL25 F/U* C. Thibodeaux-Lin MD
      Right handed. Belted driver stopped at a light on Menaul, struck from behind
      by an SUV at maybe 30 mph. epidural helped 50% x 2 wks then back. arm 7/10,
      neck 4. pregabalin takes the edge off at night, not sleepy on it. thumb numb
      all the time now. no gait or bladder change. asthma quiet.
      biceps 4/5, wrist ext 4/5, worse. no long tract signs. lungs clear.
      4.5 months, progressing weakness, emg confirms. more likely than not from the
      crash, 2021 episode was muscular and she worked full time for years after.
      no more injections. refer Dr Anselm Ruiz for disc replacement vs ACDF, ask
      for within 3 wks. he routinely uses nsaids after arthroplasty so he has to
      know. work: max 4 hrs/day, no hand scaling, can do xrays charting and
      phones, lift 10 lb, change position q20 min, thru 30SEP. traction unit on
      hold til surgeon sees her. ER if clumsy legs or both hands.

      *24JUL25 ADDENDUM, PORTAL* from Neda
      I am planning to come from Denver for the surgery and need to tell my manager
      how long. How many weeks before she can lift the boys or drive? Their preschool,
      Little Piñon, will do curbside pickup with a doctor's note. Also she is due for
      a sinus visit with Dr. Whitford, should that wait?

      -- END OF DUMP, 6 TEXT RECS -----------------------------------------------

  - id: f-13
    split: test
    setting: pre-operative assessment clinic
    age: 68
    sex: female
    ordinary:
      - The patient is scheduled for a sigmoid colectomy on 10/08/2025.
      - The patient has a history of difficult intubation.
      - The patient has moderate aortic stenosis.
      - The patient is receiving intravenous iron.
      - The patient does not accept blood transfusions.
      - The patient is allergic to metronidazole.
    text: |
      MONONGAHELA GENERAL   PERIOP OPTIMIZATION CLINIC   MORGANTOWN WV
      FORM PO-7  PREANES HLTH SUMMARY                    GEN 09/26/2025 12:40
      = = = = = = = = = = = = = = = = = = = = = = = = = = = = = = = = = = = =
      NAME  WHITSETT, CORDELIA JEAN     MRN 7203-5561     68 YRS   F
      DOB   05/16/1957                  TEL 304-555-0129
      COV   Mountain Laurel Medicare PPO    PCP  Hollis Greer DO
      CASE  10/08/2025 LAP SIGMOID COLECTOMY, POSS OPEN, POSS OSTOMY
      SURG  Tamar Avakian MD
      AGENT Lucinda Pell (friend) 304-555-0170. ALT/PORTAL son Warren, Ohio
      = = = = = = = = = = = = = = = = = = = = = = = = = = = = = = = = = = = =
      ALERTS
        1. DIFFICULT AIRWAY
        2. NO BLOOD TRANSFUSION, directive on file
        3. ALLERGY METRONIDAZOLE, hives and facial swelling

      PMH
        K57.32   recurrent sigmoid diverticulitis; abscess drained 06/2025
        K56.699  sigmoid stricture
        D50.9    iron def anemia
        I35.0    aortic stenosis, moderate
        Z98.1    s/p C3-C6 fusion 2012
        I10      hypertension
        H40.1131 open angle glaucoma OU, mild

      MEDS
        olmesartan 20 mg qd ............ hold morning of
        pravastatin 40 mg hs ........... continue
        latanoprost 1 gtt OU hs ........ continue, bring bottle
        PEG 3350 17 g qd ............... continue
        iron sucrose 200 mg IV x5 ...... 4 of 5 given
        folic acid 1 mg, B12 1000 mcg qd
        STOPPED ferrous sulfate 09/09 (constipation), aspirin 81 mg 09/09 (no
        indication), turmeric 09/09, amox/clav finished 07/01

      LABS           09/09     09/25
        hgb          10.3      11.4
        mcv            77        81
        ferritin       11       188
        retic %       1.1       3.2
        09/09 plt 372, creat 0.8, K 4.1, alb 3.8, A1c 5.5, INR 1.0
      ECHO 09/16  valve area 1.2 cm2, mean gradient 26, EF 62%, mild LVH
      COLONOSCOPY 08/14  narrowing at 25 cm passed w/ peds scope, bx benign

      NARR
      - - - 09/09/25  NP ASSESSMENT  Odalys Ferrer CRNP - - -
      Retired librarian, still works Tue/Thu at the county historical society.
      Four attacks in 2 years, now thin stools and cramping. Lives alone in a two
      story house, only bathroom upstairs. Climbs the flight without stopping, no
      chest pain, no syncope. Murmur known "for ages," no echo since 2022.
      Declines red cells, plasma and platelets. Accepts albumin, cell salvage,
      iron, erythropoietin and tranexamic acid; checklist gone over line by line.
      Says she was told after her gallbladder to always mention her throat.
      BP 138/76 HR 78 wt 146 lb (66 kg). 3/6 systolic murmur to carotids. Abd soft.
      Plan echo, IV iron, old anesthesia record. Hgb goal 13. Pediatric tubes for
      all draws. Spirometer given, walk 20 min daily.

      - - - 09/15/25  OLD RECORD, TRANSCRIBED - - -
          TYGART VALLEY HOSP ANESTHESIA DEPT. LETTER TO PATIENT, 2018
          DURING YOUR OPERATION WE HAD DIFFICULTY PLACING THE BREATHING TUBE.
          MASK VENTILATION: TWO HANDED, ADEQUATE. DIRECT LARYNGOSCOPY X2: GRADE
          4 VIEW. VIDEO X1: UNABLE TO PASS. SUCCESSFUL WITH FIBEROPTIC SCOPE
          THROUGH LMA, 6.5 TUBE. UPPER INCISOR CHIPPED. PLEASE KEEP THIS LETTER.

      - - - 09/18/25  ATTENDING ADDENDUM  j. sandoval md - - -
      saw her after infusion. almost no neck extension, opening 3 cm, MP IV, crown
      on #9. awake fiberoptic, explained, she is game. AS moderate and asymptomatic,
      ok to proceed, art line before induction, phenylephrine ready, no epidural.
      bowel prep will dry her out so want her admitted night before for fluids.
      pathway order set has flagyl in it twice, oral prep AND preop, both need to
      come out. ertapenem 1 g iv instead, surgeon to pick oral regimen. txa 1 g,
      cell saver on standby. no scopolamine. ASA 3. needs a cardiologist long term,
      refer Dr Okereke, yearly echo. should get an alert bracelet.

      - - - 09/25/25  INFUSION RN  p. yoder - - -
      dose 4, 22g R forearm, 1 stick. no flushing or back pain, watched 30 min.
      vitals stable. less winded, has stopped chewing ice. hgb 11.4 called to np,
      short of goal. epoetin 40,000 units weekly was ordered 09/18 but plan denied
      it, "hemoglobin must be under 10." np says they used the kidney criteria,
      expedited appeal needed by monday or surgeon may push the date. had turkey
      sandwich. stoma nurse marked both sides just in case, covered w/ film.

      - - - 09/26/25  DISCHARGE PLANNING  H. Bostic MSW - - -
      Expected stay 3-5 days. No lifting over 10 lb for 6 weeks, low fiber diet at
      first. Because of the stairs she would like a week at Cheat Lake Care Center;
      admissions wants a preadmission summary. Fallback is home with Three Rivers
      Visiting Nurses and a commode. Friends from her congregation have made a meal
      schedule. Historical society director Mr Ames needs a note with return date,
      estimate 11/18, no archive boxes. Warren messaged, he is uneasy about surgery
      without blood and asks what is being done to make it safe, and whether the
      bag would be permanent. Routed to NP. Neighbor has the parakeet.
      = = = = = = = = = = = = = = = = = = = = = = = = = = = = = = = = = = = =
      TO DO  iron #5 09/29.  CBC 10/03.  Arrival time is phoned the day before.
      THIS SUMMARY DOES NOT REPLACE THE DAY OF SURGERY ASSESSMENT

  - id: f-14
    split: test
    setting: wound care center
    age: 33
    sex: male
    ordinary:
      - The patient has a stage 4 pressure injury over the right sitting bone.
      - The patient has paraplegia.
      - The patient must not sit for more than 1 hour at a time.
      - The patient uses a negative pressure wound pump.
      - The patient needs a new wheelchair cushion.
      - The patient is allergic to vancomycin.
    text: |
      #### HIGH DESERT ADV WOUND PROGRAM, RENO NV #### INTERDISC SUMMARY ####
      run 06/05/26   by dlp   range 04/01/26-present

      ID ......  URRUTIA, MIKEL ANDONI / M / 33 / b. 01/24/1993 / rec 30-77162
      COVER ...  Silver Basin EPO thru Truckee Meadows Survey (CAD drafter)
      HOME ....  ground floor apt, roommate Jonah. cell 775-555-0145
      KIN .....  father Beltran Urrutia, Elko, 775-555-0102 (POA health)
                 sister Amaia (portal)
      MOBILITY   manual w/c, slide board. needs ceiling lift room
      ALLERGY .  VANCOMYCIN (widespread rash w/ fever). acrylic drape (blisters)

      PROB ------------------------------------------------------------------
        L89.314   pressure injury R ischium stage 4
        G82.21    paraplegia, complete, T10, ski accident 2015
        N31.9     neurogenic bladder, self cath q4-6h
        K59.2     neurogenic bowel
        M62.838   spasms
        D64.9     anemia, mild

      MEDS ------------------------------------------------------------------
        baclofen 20 mg tid, do not stop abruptly
        oxybutynin ER 10 mg daily
        senna 17.2 mg hs; bisacodyl 10 mg supp every other am
        multivitamin daily; protein drink 30 g bid
        hypochlorous acid soak 10 min w/ dressing changes
        [dc] amox-clav 875 mg bid x14 d, ended 04/27
        [dc] collagenase oint daily, 04/28, bed clean
        [dc] zinc sulfate 220 mg, 05/12, nausea

      MEAS (cm) -------------------------------------------------------------
        04/14   4.5 x 3.8 x 3.0   undermining 2.5   slough 50%
        04/28   4.4 x 3.6 x 2.8   undermining 2.2   slough 5%
        05/19   3.8 x 3.0 x 2.3   undermining 1.8   slough 0
        06/02   3.6 x 2.9 x 2.2   undermining 1.8   slough 0

      RSLT ------------------------------------------------------------------
        04/14  WBC 12.6  Hgb 11.5  CRP 68  ESR 54  alb 3.1  A1c 5.1
        04/14  deep tissue cx: E coli + group B strep, susceptible
        04/21  MRI pelvis: ulcer extends to hamstring origin. No abscess.
               T1 marrow signal preserved, no osteomyelitis.
        06/02  WBC 7.0  Hgb 12.6  CRP 9  ESR 22  alb 3.8

      BACKGROUND (carried fwd from intake) ----------------------------------
        T8-T12 fusion w/ rods 2015, MRI ok. Inpatient rehab 9 wks that year.
        Never had autonomic dysreflexia. No DVT. Last UTI 2024. Renal US 11/2025
        normal. Catheters 14 Fr, 200/month by mail. Independent in dressing and
        transfers, drives w/ hand controls. Handcycles, on hold. Braden 15.
        Heels, sacrum and L ischium clear. Tetanus 2022. Dog at home, friendly,
        gate code w/ agency. Photo ruler lot changed in May, same scale.

      NOTES -----------------------------------------------------------------
      04/14/26 MD EVAL (Rosalind Achebe)
      eleven yrs without a skin problem. drove to elko and back in march, 4+ hrs
      each way, found afterward the air cushion had a slow leak and he had been
      sitting on the pan. saw a purple spot w/ mirror, opened a wk later, kept
      working thru a deadline. now odor and more leg spasms. t 99.8 bp 108/66 wt
      158. tendon visible, does not probe to bone. 2 cm cellulitis. insensate.
      sharp debridement to fascia, no anesthetic needed. abx, mri, labs. continent
      on his program so no diversion needed. no nicotine. sitting max 1 hr at a
      time, 3x a day, otherwise prone or L side. he was not happy to hear it.

      04/28/26 WOUND RN (K. Tafoya CWOCN)
      Negative pressure started, 125 continuous, black foam x2 pieces, bridged to
      R hip so he is not lying on tubing. Silicone drape only. Seal good. Washoe
      Home Nursing to change M/W/F. If pump is off more than 2 hours remove foam
      and pack with moist gauze. Call 911 for bright red blood in canister.
      Education provided to: patient, roommate. Barriers to learning: none.

      05/13/26 SEATING EVAL, received from Sierra Mobility Clinic
        ] Chair is seven years old with stretched upholstery. Cushion has been
        ] patched twice. Pelvic obliquity, right side low by 2 cm. Pressure
        ] mapping shows peak over 200 mmHg at the right ischium on the present
        ] cushion and 62 on a custom contoured offloading model. He drags
        ] slightly on car transfers. Recommend custom cushion, solid seat pan,
        ] and a low air loss mattress. Vendor: Comstock Rehab Equipment.
        ] Leilani Foss, OTR/L, ATP

      05/22/26 phone (dlp)
      pump alarming since 4 am, home nurse came, crease in the drape, fixed. also
      silver basin approved mattress but denied cushion, 1 per 36 months and his
      is 29 months old. vendor needs letter of med necessity. pump rental auth
      ends 06/27. his boss Carla Nyquist will let him draft from bed on a tilt
      stand but HR needs hours and an end date. pt says tell dr he is up to 110 g
      protein and never wants to see another egg.

      06/02/26 MD F/U (Rosalind Achebe)
      eleven yrs without a skin problem. tendon now covered, beefy red, no odor,
      no cellulitis. markers down. but depth barely moved in 2 wks and the pocket
      is the same, wont close on its own in any reasonable time. refer plastics,
      Dr Halloran, for flap, aim late july. he will not book until cushion is in
      hand. after flap 4-6 wks flat bed rest, likely Mount Rose Specialty Hospital,
      then graded sitting. ask physiatry (Dr Sethi) to tighten spasm control first
      so he doesnt shear it. cont vac. sitting max 1 hr at a time, 3x a day.
      remote work lying down ok 6 hrs/day thru 07/31. stretcher van for any trip
      over 30 min, form for Basin Medical Transit.

      06/04/26 ADDENDUM
      sister on portal: family wants him at the basque festival july 4 weekend, dad
      says he can lie in the back of the camper. also asks if he could recover at
      dads instead of a facility and what they would need. to dr a for reply.

      #### nothing follows ####

  - id: f-15
    split: test
    setting: migrant farmworkers' clinic
    age: 55
    sex: female
    ordinary:
      - The patient has a broken right ankle.
      - The patient must not put weight on the right leg.
      - The patient has type 2 diabetes.
      - The patient takes metformin.
      - The patient is allergic to penicillin.
      - The patient needs a Haitian Creole interpreter.
    text: |
      EASTERN SHORE HARVEST HEALTH / SITE 04 PAINTER VA / ENCTR SUMMARY LISTING
      DATE RUN 09-19-25                                              OPER: TJB
      -------------------------------------------------------------------------
      01 NAME      TOUSSAINT-VIL, MARIE-ANGE
      02 DOB/SEX   02-12-70  F  (55)           03 PT NO   04-21976
      04 AG STATUS migratory, tomato packing   05 LANG    HAITIAN CREOLE, INTERP Y
      06 SEASON    Seaside Packing camp, Rm 9  07 WINTER  Belle Glade FL
      08 PHONE     757-555-0137                09 PAYER   Tidewater Agri Comp
      10 CONTACT   dtr Fabiola Vil, Orlando, 407-555-0191, portal proxy
      11 LOCAL     cousin Yvrose, Rm 9
      -------------------------------------------------------------------------
      ALLERGY   PENICILLIN (throat tightness, hives)

      PROBLEM   S82.841D  bimalleolar fx R ankle, ORIF 08-21-25
                W01.0XXD  slip and fall same level
                E11.65    type 2 diabetes w/ hyperglycemia
                E11.42    diabetic neuropathy, feet, mild
                I10       hypertension
                E55.9     low vitamin D

      MED       metformin 1000 mg bid w/ food
                sitagliptin 100 mg daily (new 09-02)
                losartan 50 mg daily
                atorvastatin 20 mg hs
                aspirin 81 mg bid thru 10-02, clot prevention per ortho
                vit D3 50,000 units weekly x8
                acetaminophen 1 g q8h prn
      PAST MED  glyburide 5 mg bid, stop 09-02, lows
                hydrocodone/APAP 5/325, stop 08-26, nausea
                enoxaparin 40 mg, in hospital only

      RESULT    06-24-25  A1c 8.1  LDL 92  urine ACR 18
                09-02-25  A1c 8.4  creat 0.8  K 4.2  Hgb 11.9  vit D 14  B12 388
                09-16-25  fingerstick 158, 2 h after lunch
                09-16-25  doppler R leg (hospital): no DVT
      VITAL     09-02-25  146/86  p 84  t 98.2  wt not done, cant stand
                09-16-25  134/80  p 80  t 98.4
      -------------------------------------------------------------------------
      HX        Diabetes since 2016, gets care wherever the crop is. No earlier
                fractures. No operations before this one. Never smoked, no alcohol.
                Ht 63 in, last standing wt 172 (June). Menopause at 51.
      PREVENT   Tdap 2021. Pneumococcal 2023. Flu due, shipment expected next wk.
                Mammogram van 07-2025 normal. Stool card given, not back yet.
      SUPPLIES  meter + 50 strips, lancets, pill box (AM/PM, colored lids), cast
                bag, 2 ice packs. Camp freezer is shared, label with room number.
      RIDES     clinic van Tue/Thu only, needs step stool and front seat
      -------------------------------------------------------------------------
      SEQ 1   08-25-25   OUTSIDE
      ==begin paste==
      Chesapeake Shore Hospital, Orthopedics. Ms. Toussaint-Vil slipped on crushed
      fruit beside the grading belt on 08/20 at about 9 pm and twisted the right
      ankle. Closed displaced bimalleolar fracture, reduced in the ED. On 08/21 she
      underwent lateral plating with two medial screws and syndesmotic fixation.
      Clindamycin prophylaxis. Because of diabetes with neuropathy she is to remain
      strictly non weight bearing for TEN weeks, through 10/30. Discharged 08/23
      with crutches. Instructions given in French. Colin Ashby, MD
      ==end paste==

      SEQ 2   08-27-25   CAMP VISIT   Guerline Dorce, outreach RN
      Spoke Creole with her. She does not read French and did not know about the
      aspirin, started today. Cannot manage crutches, has been hopping with a chair.
      Toilets and showers are in a separate building about 200 feet over gravel.
      Yvrose leaves at noon and is not back until the line stops, so pt skips lunch
      and drinks little to avoid the trip. Sugar 64 at my visit, gave juice, told
      her hold the glyburide until seen. Splint dry, toes warm. Brought walker and
      commode from loan closet, tags 31 and 8. Traded her top bunk for a bottom.

      SEQ 3   09-02-25   MEDICAL   a. merriam-obi md   (interp guerline)
      55f 12 days postop. pain 4, mostly when leg hangs. no more lows off glyburide
      but fasting now 170-200. tripped? no, slipped, floor was wet, was not dizzy
      and had eaten. 19 seasons on the line. drinks cerasee tea, can lower sugar,
      asked her to keep to one cup. L foot monofilament 7/10, skin intact, heel dry.
      R in splint, not taken down, ortho does sutures thurs.
      add sitagliptin, want sugars under 180 for the bone and incision, basal
      insulin next if not there. replace D. dexa this winter. eye exam overdue. no
      work, job is standing 10 hrs. church ladies bringing noon meal now.

      SEQ 4   09-16-25   MEDICAL   a. merriam-obi md   (interp phone 2208)
      55f 12 days postop. calf tight since sunday. no sob no chest pain. in boot
      since 09-04. incisions closed, no drainage, heel ok. calf 1.5 cm bigger than
      L, sent for doppler, NEG, dependent swelling. admits touching foot down at
      night. went over why not, she may not feel it shifting. log 120-165, better.
      cont same. wheelchair w/ leg rest would be safer than walker outdoors.

      SEQ 5   09-18-25   ENABLING SVCS   T. Bundick
      Camp closes 10-10 and crew bus goes south, 16 hrs. She can't do the bus steps.
      Plan is to stay with daughter, 2nd floor apartment with elevator. To do:
       a. transfer of care to ortho in Orlando, Dr Nwachukwu, xrays due by 10-30
       b. adjuster Paige Sorrell denied wheelchair ("has crutches") and has not
          answered on out of state care or a flight. Appeal letter needed
       c. airline assistance form, leg elevated, ask MD about aspirin ending
          before the trip
       d. Seaside office, Mr Kellam, wants work status. Ask him for the room next
          to the wash house meanwhile
       e. diabetes summary to Lake Apopka Community Clinic
       f. move refills to Pine Hills Pharmacy, Creole labels

      SEQ 6   09-19-25   ADDENDUM   tjb
      dtr called on her break, wants to know what equipment to have ready, if mom
      can be alone during the day, and when she could work again. has leave form
      from the hotel where she works, will upload. pt wants it noted the walker
      squeaks. loan items must come back before she leaves.
      -------------------------------------------------------------------------
      6 ENCOUNTERS LISTED
