#include "kit/kit.hpp"

namespace tussle::test::kit {
namespace {

TEST(Effects, EachTargetSavesAndTheDamageIsRolledOnce) {
  const Shelves library = effects({"Fireball; save spell; damage 2d6; half", "Bolt; save spell; damage 2d6"});
  Brawl halved = trio("adnd", library);
  const Played burnt = halved.act({"fireball", "Ann", "Bob|Cy|Ann"}, {18, 19, 2, 6, 5});
  EXPECT_EQ(burnt.headline.text, "Ann's Fireball works on 2 of 3 targets. It deals 11 damage.");
  EXPECT_EQ(std::vector({halved["Bob"].wounds, halved["Cy"].wounds, halved["Ann"].wounds}), std::vector({11, 5, 11}));

  Brawl spared = trio("adnd", library);
  EXPECT_FALSE(spared.act({"bolt", "Ann", "Bob|Cy"}, {19, 20}).success);
  EXPECT_EQ(trio("adnd", library).act({"bolt", "Ann", "Bob"}, {3, 1, 2}).headline.text,
            "Bob fails its save against Ann's Bolt (3, needing 19). Bob takes 3 damage, and is at 27 of 30 HP.");
}

TEST(Effects, HaveExactOddsForAllAndForEach) {
  // A warrior of level 0 fails 18 in 20, and one of 4 HD fails 15.
  const Chances chances = odds("adnd", {"fireball", "Ann", "Goblin x2; hd 1-1|Ogre; hd 4"},
                               effects({"Fireball; save spell; damage 100d6"}));
  EXPECT_NEAR(chances.success, 1 - (0.1 * 0.1 * 0.25), kExact);
  EXPECT_NEAR(chances.outcomes.at("Works on 3 of 3"), 0.9 * 0.9 * 0.75, kExact);
  EXPECT_NEAR(chances.perTarget.at("Ogre"), 0.75, kExact);
}

TEST(Effects, TakeEachGamesSaveAndDifficulty) {
  const auto works = [](const char* game, const std::string& fields, const char* target, const char* user = "Ann") {
    return odds(game, {"blast", user, target}, effects({"Blast; " + fields})).success;
  };
  EXPECT_NEAR(works("adnd", "save breath; difficulty 2", "Bob; class fighter 7"), 0.65, kExact);
  EXPECT_NEAR(works("cursebearer", "save will", "Bob; will 2; vigor 9"), 0.35, kExact);
  EXPECT_NEAR(works("cursebearer", "save vigor; difficulty 15", "Bob; will 2; vigor 9"), 0.25, kExact);
  EXPECT_NEAR(works("exertion", "save dex; dc 15", "Bob; dex 14"), 0.6, kExact);
  EXPECT_NEAR(works("exertion", "save dex", "Bob", "Ann; class fighter 5; str 16"), 0.65, kExact);
  // Level bonuses: the save attack wins on the higher die or a tie, 210 of 400.
  EXPECT_NEAR(works("niche-d20", "save physical; difficulty 3", "Bob; agi 16; size huge"), 0.525, kExact);
  EXPECT_NEAR(works("niche-d20", "save str", "Bob; agi 16; feats maneuver training"), 0.525, kExact);
  EXPECT_NEAR(works("niche-d20", "save agi; difficulty -4", "Bob; conditions prone"), 0.525, kExact);
}

TEST(Effects, P_GAME_7_HalfRoundsUpInCursebearer) {
  Brawl brawl = trio("cursebearer", effects({"Blast; save reflex; damage 7; half"}));
  brawl.act({"blast", "Ann", "Bob"}, {15});
  EXPECT_EQ(brawl["Bob"].wounds, 4);
}

TEST(Effects, CostWhatTheirGameSaysUnlessTheyAreFree) {
  const std::map<std::string, std::pair<std::string, int>> left{{"niche-d20", {"action-points", 2}},
                                                                {"adnd", {"attacks", 0}},
                                                                {"cursebearer", {"actions", 1}},
                                                                {"exertion", {"action", 0}}};
  for (const auto& [game, meter] : left) {
    SCOPED_TRACE(game);
    Brawl brawl = trio(game, effects({"Shout; text Boo.", "Pit; damage 2; free"}));
    const CreatureSeen before = brawl["Ann"];
    brawl.act({"pit", "Ann", "Bob"});
    EXPECT_EQ(brawl["Ann"].meters, before.meters);
    EXPECT_EQ(brawl.act({"shout", "Ann"}).said("text"), "Shout: Boo.");
    EXPECT_EQ(brawl["Ann"].meters.at(meter.first), meter.second);
    EXPECT_TRUE(brawl.act({"shout", "Bob"}).refusal);
    EXPECT_FALSE(brawl.act({"pit", "Bob", "Cy"}).refusal);
  }
  Brawl veteran("adnd", {"Ann; attacks 2", "Bob"}, {}, effects({"Shout"}));
  veteran.act({"attack", "Ann", "Bob"}, {1});
  EXPECT_TRUE(veteran.act({"shout", "Ann"}).refusal);
}

TEST(Effects, T_GAME_24_TakeTheWholeRoundOfAnArcherToo) {
  const auto archer = [] { return Brawl("adnd", {"Ann; weapon short bow", "Bob"}, {}, effects({"Shout"})); };
  Brawl shot = archer();
  shot.act({"attack", "Ann", "Bob"}, {1});
  EXPECT_EQ(shot.act({"shout", "Ann"}).headline.text, "That takes all of a round's attacks, and Ann has used some.");
  shot.turnOf("Ann");
  EXPECT_FALSE(shot.act({"shout", "Ann"}).refusal);

  Brawl shouted = archer();
  shouted.act({"shout", "Ann"});
  EXPECT_EQ(shouted.act({"attack", "Ann", "Bob"}).refusedBy(), "T-GAME-24");
}

TEST(Effects, T_CORE_4_TakeTheAttacksOfBothHands) {
  const auto fencer = [] { return Brawl("adnd", {"Ann; attacks 2; off hand dagger", "Bob"}, {}, effects({"Shout"})); };
  const Move stab{"attack", "Ann", "Bob", {{"offHand", "yes"}}};
  Brawl stabbed = fencer();
  EXPECT_FALSE(stabbed.act(stab, {1}).refusal);
  EXPECT_TRUE(stabbed.act({"shout", "Ann"}).refusal);

  Brawl shouted = fencer();
  shouted.act({"shout", "Ann"});
  EXPECT_EQ(shouted["Ann"].meters.at("attacks"), 0);
  EXPECT_TRUE(shouted.act(stab).refusal);
}

TEST(Effects, HealTheirTargetsOrElseTheirUser) {
  for (const char* game : kGames) {
    SCOPED_TRACE(game);
    Brawl brawl = trio(game, effects({"Cure; heal 1d8+1; free"}));
    brawl.act({"damage", "Ann|Bob|Cy", "", {{"amount", 9}}});
    brawl.act({"cure", "Ann", "Bob|Cy"}, {3});
    brawl.act({"cure", "Ann"}, {7});
    EXPECT_EQ(std::vector({brawl["Ann"].wounds, brawl["Bob"].wounds, brawl["Cy"].wounds}), std::vector({1, 5, 5}));
  }
}

TEST(Effects, ANamedConditionGrantsItsBonusOnceAndWearsOff) {
  for (const std::string game : kGames) {
    SCOPED_TRACE(game);
    Brawl brawl = trio(game, effects({"Bless; condition Blessed; grants +1; rounds 2; free"}));
    EXPECT_EQ(brawl.act({"bless", "Ann", "Ann|Bob"}).headline.text,
              "Ann uses Bless on Ann and Bob. Ann and Bob are Blessed for 2 rounds, with +1 on attacks and maneuvers.");
    brawl.act({"bless", "Ann", "Ann"});
    brawl.reopen();
    const bool isOpposed = game == "niche-d20" || game == "cursebearer";
    const int usual = game == "exertion" ? 2 : 0;
    EXPECT_EQ(brawl.act({"attack", "Ann", "Cy"}, isOpposed ? Dice{1, 19} : Dice{1}).bonus(0), usual + 1);
    EXPECT_GT(brawl.odds({"grapple", "Bob", "Cy", {}, {}, true}).success,
              brawl.odds({"grapple", "Cy", "Bob", {}, {}, true}).success);

    // GT-33: AD&D does not count the round in which it began.
    for (int round = game == "adnd" ? 0 : 1; round < 2; ++round) brawl.turnOf("Ann");
    EXPECT_EQ(brawl["Bob"].rounds.at("blessed"), 1);
    EXPECT_EQ(brawl.turnOf("Ann").said("wears-off"), "Ann is no longer Blessed.");
    EXPECT_FALSE(brawl["Bob"].is("blessed"));
  }
}

TEST(Effects, AGamesOwnConditionHasItsRulesWhileItLasts) {
  const std::map<std::string, std::string> disabling{
      {"niche-d20", "Stunned"}, {"adnd", "restrained"}, {"cursebearer", "daze"}, {"exertion", "paralysed"}};
  for (const auto& [game, condition] : disabling) {
    SCOPED_TRACE(game);
    Brawl brawl = trio(game, effects({"Hold; rounds 1; condition " + (game == "cursebearer" ? "dazed" : condition)}));
    const Move reaction{game == "cursebearer" ? "respond" : "opportunity-attack", "Bob",
                        game == "cursebearer" ? "" : "Cy"};
    brawl.act({"hold", "Ann", "Bob"});
    EXPECT_TRUE(brawl.odds(reaction).refusal);
    EXPECT_EQ(brawl["Bob"].line, "Bob; hp 30");
    brawl.remove("Ann");
    brawl.reopen();
    EXPECT_TRUE(brawl.odds(reaction).refusal) << "it outlives its user";
    for (int round = 0; round < 2; ++round) brawl.turnOf("Bob");
    EXPECT_FALSE(brawl.odds(reaction).refusal);
  }
}

TEST(Effects, DeathDoesNotWearOff) {
  for (const char* game : kGames) {
    Brawl brawl = trio(game, effects({"Slay; condition dead; rounds 1"}));
    brawl.act({"slay", "Ann", "Bob"});
    for (int round = 0; round < 3; ++round) brawl.turnOf("Ann");
    EXPECT_TRUE(brawl["Bob"].out) << game;
  }
}

TEST(Effects, AreForThoseWhoHaveThemUnderAnyNumberOrNewName) {
  Brawl brawl("adnd", {"Shaman x2", "Hild, the Bold", "Sham"}, {}, effects({"Hex; free; of shaman, Hild, the bold"}));
  for (const char* user : {"Shaman 1", "Shaman 2", "Hild, the Bold"}) EXPECT_FALSE(brawl.odds({"hex", user}).refusal);
  EXPECT_EQ(brawl.act({"hex", "Sham"}).headline.text, "Sham does not have Hex.");
  brawl.edit("Shaman 2", "Snik");
  EXPECT_FALSE(brawl.odds({"hex", "Snik"}).refusal);
}

TEST(Effects, SayWhatIsWrongWithThem) {
  const auto error = [](const Shelves& library) { return errorOf([&] { trio("adnd", library); }); };
  EXPECT_TRUE(error(effects({"Blast; damage 1d6; half"})).ends_with("half damage needs a save."));
  EXPECT_TRUE(error(effects({"Blast; save spell; half"})).ends_with("there is none to halve."));
  EXPECT_TRUE(error(effects({"Blast; difficulty 2"})).ends_with("a difficulty needs a save."));
  EXPECT_TRUE(error(effects({"Blast; save reflex"})).starts_with("library.effects.0.save |"));
  EXPECT_TRUE(error(effects({"Blast; damage lots"})).starts_with("library.effects.0.damage |"));
  EXPECT_TRUE(error({{"effects", {"Fire ball"}}, {"maneuvers", {"Fireball; like trip"}}})
                  .ends_with("cannot be both a maneuver and an effect."));
}

TEST(Effects, OneNamedLikeANewActionStandsInItsPlace) {
  Brawl brawl = trio("adnd", effects({"Morale; damage 3; free", "Attack; damage 4; free"}));
  brawl.act({"morale", "Ann", "Bob"});
  brawl.act({"own-attack", "Ann", "Bob"});
  EXPECT_EQ(brawl["Bob"].wounds, 7);
}

TEST(Saves, N_GAME_3_GN_5_AddTheBaseSaveTheAbilityAndOtherBonusesToSaves) {
  const auto bonus = [](const char* save, const std::string& more = "") {
    Brawl brawl("niche-d20", {"Bob; physical 3; str 14; agi 18; " + more});
    return brawl.act({"save", "Bob", "", {{"save", save}}}, {10, 10}).bonus(0);
  };
  EXPECT_EQ(std::vector({bonus("str"), bonus("agi"), bonus("physical")}), std::vector({3 + 2, 3 + 4, 3 + 4}));
  EXPECT_EQ(bonus("str", "modifiers cloak (+1, saves), axe (+5, attack), knack (+7)"), 3 + 2 + 1);
  EXPECT_EQ(bonus("str", "modifiers cloak (+1, saves, luck), charm (+2, saves, luck)"), 3 + 2 + 2) << "N-GAME-7";
  EXPECT_EQ(bonus("agi", "conditions prone"), 3 + 4 - 4) << "N-GAME-25";
  EXPECT_EQ(bonus("physical", "conditions prone"), 3 + 2);
}

TEST(Saves, TakeAModifierToSavesAndNoOtherInEveryGameThatHasThem) {
  for (const char* game : {"adnd", "exertion"}) {
    const Brawl brawl(game, {"Ann", "Bob; modifiers ring (+2, saves), axe (+5)"});
    EXPECT_NEAR(brawl.odds({"save", "Bob"}).success, brawl.odds({"save", "Ann"}).success + 0.1, kExact) << game;
  }
}

TEST(Saves, AreRolledByThemselvesInEveryGame) {
  EXPECT_NEAR(trio("niche-d20").odds({"save", "Bob"}).success, 0.475, kExact);
  EXPECT_TRUE(trio("niche-d20").act({"save", "Bob", "", {{"difficulty", 2}}}, {13, 10}).success);
  EXPECT_FALSE(trio("niche-d20").act({"save", "Bob", "", {{"difficulty", 3}}}, {13, 10}).success);
  EXPECT_TRUE(trio("niche-d20").act({"save", "Bob"}, {"won"}).success);
  EXPECT_NEAR(trio("cursebearer").odds({"save", "Bob", "", {{"save", "will"}}}).success, 0.55, kExact);
  EXPECT_NEAR(trio("exertion").odds({"save", "Bob", "", {{"save", "wis"}, {"difficulty", 16}}}).success, 0.25, kExact);
  EXPECT_EQ(trio("exertion").act({"save", "Bob|Cy"}, {10, 9}).headline.text, "Bob and Cy roll a save. 1 of 2 saved.");
}

}  // namespace
}  // namespace tussle::test::kit
