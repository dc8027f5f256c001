// Defines the kinds of thing in a deluxe game. The data and the art need these, and nothing else of
// the state.
#pragma once

enum enemy_kind {
    ENEMY_MITE,     // It chases, and swarms with the others.
    ENEMY_DROP,     // It flies straight along the wind.
    ENEMY_DART,     // It stops, aims and dashes.
    ENEMY_SERPENT,  // This is a head, which winds towards a player.
    ENEMY_HAIL,     // It bounces off the walls.
    ENEMY_POD,      // It is slow, and bursts into spores.
    ENEMY_METEOR,   // It crosses the field along a lane, and bursts the enemies in its way.
    ENEMY_VORTEX,   // It swallows the swarm, and erupts when it is full.
    ENEMY_PINWHEEL, // It drifts, and fires rings of shots.
    ENEMY_HUNTER,   // It heads for where a player is going.
    // The kinds from here on come only from other enemies.
    ENEMY_SPORE,
    ENEMY_SHOT,
    ENEMY_SEGMENT, // It follows the enemy before it in the list, and leads if that one bursts.
    ENEMY_KINDS,
    WAVE_ENEMY_KINDS = ENEMY_SPORE,
};

// A pattern says where a group of enemies appears.
enum pattern {
    PATTERN_CORNER,  // The group is in one corner, away from the players.
    PATTERN_PINCER,  // It is split between two opposite corners.
    PATTERN_SCATTER, // Each enemy is somewhere away from the players.
    PATTERN_UPWIND,  // Each is somewhere on the edges that the wind blows from.
    PATTERN_RING,    // They stand round a player, with a gap towards the middle of the field.
    PATTERN_WALL,    // They line the edge that the wind blows from, with one gap.
    PATTERN_KINDS,
};

// A twist changes a wave halfway through. The first three last for the rest of the game.
enum twist {
    TWIST_GOLD,   // Some gates are gold: narrower, with a larger blast.
    TWIST_SHIELD, // A big herd leaves a shield.
    TWIST_SLOW,   // A big herd may leave slow time instead.
    TWIST_AMBUSH, // Rings of mites close on the players.
    TWIST_SPIN,   // The gates spin.
    TWIST_GALE,   // The wind blows three times as hard.
    TWIST_FRONT,  // Walls of rain cross the field.
    TWIST_RELAY,  // Gates come in rows, and so set each other off.
    TWIST_KINDS,
    LASTING_TWISTS = TWIST_AMBUSH,
};

enum boss_kind {
    BOSS_THUNDERHEAD,
    BOSS_EYE,
    BOSS_KINDS,
};

enum attack_kind {
    ATTACK_LIGHTNING, // Bolts cross the field where a player is, one after another.
    ATTACK_CHARGE,
    ATTACK_RINGS, // These are rings of shots.
    ATTACK_SPIRAL,
    ATTACK_SWEEP,  // Rays turn about the boss.
    ATTACK_INHALE, // The boss draws the players towards itself.
    // The attacks from here on only send a kind of enemy.
    ATTACK_HAIL,
    ATTACK_HUNTERS,
    ATTACK_METEORS,
    ATTACK_KINDS,
};

enum blast_kind {
    BLAST_GATE,
    BLAST_GOLD,
    BLAST_NOVA,
    BLAST_HIT,   // It clears the space round a player who has lost a life.
    BLAST_FINAL, // It clears the field at the end of a wave.
};
