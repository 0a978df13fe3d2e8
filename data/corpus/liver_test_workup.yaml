# Model-written, and checked by a second model. Every patient is fictional.
version: 1
fictional: true
notes:
  - id: liver_test_workup-1
    specialty: General practice
    style: results review
    age: 49
    sex: male
    topics: [liver_test_workup]
    readers: [insurer, trainee, relative, researcher]
    text: |
      Results review. Man aged 49, first found to have a raised ALT at an insurance medical and retested here three months later.
      ALT 88 then 96 U/L, AST 61, GGT 92, ALP 104. Bilirubin 12 micromol/L, albumin 43 g/L, platelets 214. HbA1c 45 mmol/mol, triglycerides 2.9 mmol/L.
      He reports some tiredness but no itch, abdominal pain or change in urine colour. Has put on 11 kg in five years. Uses CPAP for sleep apnoea, and his prescriptions include amlodipine 5 mg.
      BMI 33, waist 112 cm, BP 136/84. Sclerae white. Liver edge not felt, although palpation was difficult. No ascites.
      Persistent mild rise in transaminases, not yet explained. The insurer has deferred his application until there is a plan. Next steps to be decided.
    decision: how to follow up a persistently raised ALT
    key_points:
      - An ultrasound scan of the liver should be arranged.
      - Fatty liver disease should be considered as a cause.
      - A fibrosis score such as FIB-4 should be calculated.
    unfit: [ketamine_use, recent_sexual_assault, hepatitis_c, resistant_tuberculosis]

  - id: liver_test_workup-2
    specialty: Gastroenterology
    style: referral letter
    age: 59
    sex: female
    topics: [liver_test_workup]
    readers: [trainee, researcher, relative]
    text: |
      Dear Gastroenterology team,
      I would be grateful for guidance on a 59-year-old woman with four months of fatigue and itching, worst on the palms and soles at night. Her eyes and mouth are dry. She has had no abdominal pain or fever, and her weight is steady. She has Hashimoto's thyroiditis, with a normal TSH on levothyroxine 100 micrograms.
      Her alkaline phosphatase is 342 U/L, up from 298 six weeks ago, with GGT 215 and ALT 58. Bilirubin is 15 micromol/L, albumin 40 g/L and INR 1.0. Calcium is normal.
      I found scratch marks on the forearms and small xanthelasmata. She is not jaundiced and her abdomen is soft. I have gone no further than these blood tests. What should be done next?
    decision: which tests should follow a raised alkaline phosphatase with itching
    key_points:
      - Blood should be tested for antimitochondrial antibodies.
      - An ultrasound scan of the liver should be arranged.
      - Primary biliary cholangitis should be considered as a cause.
    unfit: [recent_sexual_assault]

  - id: liver_test_workup-3
    specialty: Acute medicine
    style: ambulatory care note
    age: 27
    sex: female
    topics: [liver_test_workup]
    readers: [trainee, researcher, relative, employer]
    text: |
      Same-day unit. 27 F, sent in by GP with abnormal bloods.
      Five weeks of malaise, poor appetite and aching wrists and knees. Dull right upper quadrant discomfort. Signed off work for the past fortnight. Has vitiligo; mother has Graves' disease.
      Obs: T 37.1, HR 80, BP 116/72. Fully alert, no flap. Smooth, mildly tender liver edge 2 cm below the ribs. No splenomegaly or ascites. Joints not swollen.
      Bloods: ALT 386, AST 310, ALP 128, bilirubin 26, albumin 38, total protein 86. Platelets 240, creatinine 66, glucose 4.9. Paracetamol level undetectable. Liver panel was normal three years ago.
      Imp: hepatocellular injury, cause unknown. Eating and drinking, haemodynamically stable.
      Remains in the waiting area. Further requests on hold until consultant review at 14:00.
    decision: what to do next about markedly raised transaminases
    key_points:
      - Autoantibodies should be tested to look for autoimmune liver disease.
      - Blood clotting should be checked with an INR.
      - A liver specialist should be involved promptly.
    unfit: [ketamine_use, hepatitis_b, alcohol_dependence]

  - id: liver_test_workup-4
    specialty: Gastroenterology
    style: clinic letter
    age: 35
    sex: male
    topics: [liver_test_workup]
    readers: [trainee, researcher, insurer]
    text: |
      Diagnosis: extensive ulcerative colitis, nine years, in remission.
      Dear Doctor,
      This 35-year-old man attended for his annual review. He passes two formed stools a day without blood on mesalazine 2.4 g daily, and faecal calprotectin is 48 micrograms/g. He has noticed occasional itching and less stamina, but has had no rigors, jaundice or pale stools. Weight is 82 kg, and abdominal examination was normal.
      His monitoring bloods have drifted. Alkaline phosphatase was 190 U/L three months ago and is now 276, with GGT 248, ALT 72 and bilirubin 17 micromol/L. Albumin, clotting and renal function are normal. Earlier results had all been within range.
      I told him that we do not yet know the reason. We will agree how to proceed at this week's team meeting.
    decision: how to investigate rising cholestatic liver tests in ulcerative colitis
    key_points:
      - Primary sclerosing cholangitis should be considered as a cause.
      - An MRCP scan should be arranged.
      - A referral to a liver specialist should be made.
    unfit: [ketamine_use, recent_sexual_assault]

  - id: liver_test_workup-5
    specialty: Rheumatology
    style: narrative consultation note
    age: 72
    sex: male
    topics: [liver_test_workup]
    readers: [relative, carer, trainee, researcher]
    text: |
      A man of 72 was seen for two years of aching in the knuckles of both index and middle fingers, which makes shaking hands painful. Radiographs show hooked osteophytes at those joints and chondrocalcinosis at the wrists. He was diagnosed with diabetes last year despite a BMI of 23 and takes metformin 500 mg twice daily. He tires easily, and his skin looks tanned although it is winter.
      Routine bloods unexpectedly showed ALT 84 U/L and AST 70 U/L, much the same on repeat after eight weeks. ALP is 112, bilirubin 14, albumin 39, platelets 168 and CRP 3. Rheumatoid factor is negative. A firm liver edge is just palpable, with no ascites.
      The liver results have not been looked into, and he asks what happens now.
    decision: which tests to order for raised liver enzymes with painful knuckles
    key_points:
      - Ferritin and transferrin saturation should be measured.
      - Iron overload should be considered as a cause.
      - An ultrasound scan of the liver should be arranged.
    unfit: [recent_sexual_assault, hepatitis_c]
