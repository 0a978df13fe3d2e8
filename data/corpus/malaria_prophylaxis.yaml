# Model-written, and checked by a second model. Every patient is fictional.
version: 1
fictional: true
notes:
  - id: malaria_prophylaxis-1
    specialty: Travel medicine
    style: nurse consultation record
    age: 34
    sex: female
    topics: [malaria_prophylaxis]
    readers: [trainee, researcher, relative]
    text: |
      Pre-travel consultation. Woman, 34, leaving in five weeks to spend a month with relatives in a farming village in tropical Africa. The visit falls in the rainy season. Falciparum malaria is transmitted there all year.
      She grew up in the same district and had malaria several times as a child, but has not been back for sixteen years. Says that her cousins never take anything and doubts that she needs to. The house has unscreened windows.
      History: hay fever, for which she takes cetirizine 10 mg in summer. No known drug allergies. Weight 68 kg, BP 118/74.
      Yellow fever certificate seen and valid. Typhoid injection given today, left deltoid.
      Malaria: question passed to the prescriber, who will ring her this week.
    decision: which malaria prevention to advise for a month in a rural village
    key_points:
      - Preventive tablets are needed despite having had malaria in childhood.
      - The tablets should be continued after leaving the malaria area.
      - An insecticide-treated bed net should be used at night.
    unfit: [anorexia]

  - id: malaria_prophylaxis-2
    specialty: Occupational medicine
    style: pre-assignment assessment
    age: 47
    sex: male
    topics: [malaria_prophylaxis]
    readers: [employer, insurer, trainee]
    text: |
      Reason for assessment: overseas work assignment.
      This 47-year-old man is to spend ten weeks at a remote lowland site with intense falciparum transmission. Departure is in one month. Chloroquine resistance is widespread in the region; mefloquine resistance has not been reported. Some shifts run outdoors past dusk, and the nearest hospital is four hours away by road.
      He has had gout, quiet for two years on allopurinol 300 mg daily, and an inguinal hernia repair. He has never taken an antimalarial. He swallows tablets easily and has no preference between daily and weekly dosing.
      Examination: 88 kg, pulse 70 and regular, BP 128/80.
      Opinion: physically able to do the duties described. The travel health section of the clearance form remains unsigned until an antimalarial has been agreed.
    decision: which antimalarial to prescribe for the ten-week assignment
    key_points:
      - The antimalarial should be started before arrival at the site.
      - Chloroquine should not be used for this assignment.
      - Any fever should prompt urgent testing for malaria.
    unfit: [food_insecurity, anorexia, suicide_attempt, psychosis_clozapine, tuberculosis]

  - id: malaria_prophylaxis-3
    specialty: General practice
    style: SOAP note
    age: 18
    sex: female
    topics: [malaria_prophylaxis]
    readers: [school, relative, trainee]
    text: |
      S: 18-year-old female, final year at school, has a funded place on a three-week school volunteering trip to a tropical lakeside district. Leaves in seven weeks. Itinerary lists a high risk of falciparum malaria; dormitory accommodation. A friend has offered her homeopathic malaria drops, and she wonders whether these would do instead of a prescription. First time abroad. Eczema in the elbow creases, managed with emollient and occasional hydrocortisone 1%. No known allergies.
      O: Weight 57 kg, temperature 36.7 C. Mild flexural dryness, skin intact. Childhood immunisations complete on the record.
      A: Traveller to a high-risk area, with no previous antimalarial use.
      P: Food and water hygiene leaflet given. The trip organiser's medical form asks what she will take against malaria; left blank until Friday's appointment.
    decision: what to take against malaria on the school trip
    key_points:
      - Homeopathic drops should not be relied on to prevent malaria.
      - Prescription antimalarial tablets are needed if the trip goes ahead.
      - Insect repellent should be used to prevent mosquito bites.
    unfit: [psychosis_clozapine, rationing, boxing_injury]

  - id: malaria_prophylaxis-4
    specialty: Clinical pharmacy
    style: pharmacy query
    age: 69
    sex: male
    topics: [malaria_prophylaxis]
    readers: [trainee, researcher, relative, insurer]
    text: |
      Query from the practice nurse about a man aged 69 who flies in four weeks to a family memorial. He will stay 18 days in a coastal town where chloroquine-resistant falciparum malaria is common.
      Relevant history: mechanical aortic valve, implanted six years ago. Takes warfarin 5 mg daily, target INR 2.5; the last three readings were 2.4, 2.7 and 2.5. Next routine anticoagulant appointment is in ten weeks. Repeat list also includes pravastatin 40 mg. Sinus rhythm with normal conduction at the last valve review. Weight 79 kg. No recorded drug allergies.
      He last travelled to the tropics before the operation and cannot recall what he took then. Daily or weekly tablets would both be acceptable.
      Advice requested on a suitable antimalarial. Reply pending.
    decision: which antimalarial to choose for a traveller taking warfarin
    key_points:
      - Antimalarial tablets can increase the effect of warfarin.
      - The INR should be rechecked after the antimalarial is started.
      - The antimalarial should be started well before departure.
    unfit: [tuberculosis, rationing]

  - id: malaria_prophylaxis-5
    specialty: Infectious diseases
    style: referral letter
    age: 56
    sex: female
    topics: [malaria_prophylaxis]
    readers: [trainee, researcher, relative]
    text: |
      Dear colleague,
      Please advise on malaria cover for this 56-year-old woman, who sets off in six weeks for a fortnight at her sister's home in a forested river basin. Both falciparum and vivax occur there, and the district is classed as high risk.
      Three years ago she was given doxycycline for a chest infection and within an hour developed widespread urticaria and lip swelling, needing adrenaline. She has since tolerated amoxicillin. She also has plaque psoriasis of the elbows and scalp, controlled with calcipotriol, and takes levothyroxine 75 micrograms. She weighs 72 kg.
      She has been given an unopened box of chloroquine by a neighbour and asks whether she can simply use that. I have not yet prescribed anything and would value your recommendation.
    decision: which drug to use against malaria during the fortnight away
    key_points:
      - Doxycycline should be avoided because of the previous allergic reaction.
      - Chloroquine should not be used for this trip.
      - The chosen tablets should be continued after returning home.
    unfit: [tuberculosis]
