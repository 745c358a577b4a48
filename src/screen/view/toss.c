#include "view/toss.h"

#include "rules/game.h"

#define STICK_WIDTH 0.175F /* of its length */
#define FIRST_TOUCH 0.6F   /* the share of a flight spent in the air before it bounces */
enum { EDGE_ODDS = 14 };

static float spread(Random *random, float reach) {
    return (2 * random_unit(random) - 1) * reach;
}

static float lane(int stick, int count) {
    return (2.0F * stick + 1) / count - 1;
}

StickSet toss_stick_set(GameKind kind, const Sticks *sticks) {
    if (kind == GAME_SPIRAL) {
        return (StickSet){sticks->count, SPRITE_STICK_DARK, SPRITE_STICK_LIGHT};
    }
    return (StickSet){sticks->count, SPRITE_STICK_WHITE,
                      sticks->painted ? SPRITE_STICK_PAINTED : SPRITE_STICK_GREEN,
                      sticks->throws[1].name == THROW_HANES};
}

static Toss lay_ready(StickSet set, uint64_t seed) {
    Toss toss = {.set = set, .random = random_seeded(seed)};
    for (int i = 0; i < set.count; i++) {
        float across = lane(i, set.count);
        toss.flights[i] =
            (Flight){.to = {{0.8F * across, 0.1F * across * across}, 0.2F * across, i % 2, false}, .lands = 1};
    }
    return toss;
}

Toss toss_ready(GameKind kind, uint64_t seed) {
    return lay_ready(toss_stick_set(kind, game_usual_sticks(kind)), seed);
}

Toss toss_ready_for(const Rules *rules, uint64_t seed) {
    return lay_ready(toss_stick_set(rules->kind, game_plain_sticks(rules)), seed);
}

void toss_throw(Toss *toss, int faces, bool suspense) {
    Random *random = &toss->random;
    int count = toss->set.count;
    int last = random_below(random, count);
    bool edge = toss->set.edges && random_below(random, EDGE_ODDS) == 0;
    float lean = spread(random, 0.3F);
    for (int i = 0, left = faces; i < count; i++) {
        Flight *flight = &toss->flights[i];
        bool counts = random_below(random, count - i) < left;
        left -= counts;
        last = suspense && counts ? i : last;
        *flight = (Flight){flight->to,
                           {{lane(i, count) + spread(random, 0.3F / count), spread(random, 1)},
                            lean + spread(random, 1.5F / count),
                            counts,
                            counts && edge},
                           random_between(random, 1, 2) * (i % 2 ? 1 : -1),
                           random_between(random, 2, 3),
                           (0.74F + 0.2F * random_unit(random)) * (suspense ? 0.45F : 1)};
        edge &= !counts;
    }
    toss->flights[last].lands = 1;
    toss->flights[last].rolls += suspense ? 3 : 0;
}

bool toss_has_edge(const Toss *toss) {
    bool any = false;
    for (int i = 0; i < toss->set.count; i++) {
        any |= toss->flights[i].to.on_edge;
    }
    return any;
}

static Sprite face_sprite(StickSet set, bool counts, int stick) {
    return (Sprite)((int)(counts ? set.counted : set.other) + stick % STICK_SHAPES);
}

/* Of a stick that is too small for its picture. */
static Colour face_colour(Sprite face) {
    return face == SPRITE_STICK_GREEN     ? PALM
           : face == SPRITE_STICK_PAINTED ? CLAY
           : face == SPRITE_STICK_DARK    ? INK
                                          : 0xFFFFFFFFU;
}

/* One high arc, then two small bounces. */
static float height_at(float t) {
    if (t < FIRST_TOUCH) {
        return sinf(PI * t / FIRST_TOUCH);
    }
    float after = (t - FIRST_TOUCH) / (1 - FIRST_TOUCH);
    return 0.22F * (1 - after) * fabsf(sinf(2 * PI * after));
}

typedef struct {
    Sprite sprite;
    Pose pose;
    float lift;
} Moment;

static Moment moment_of(const Toss *toss, int stick, Box ring, float progress) {
    const Flight *flight = &toss->flights[stick];
    float t = least(1, progress / flight->lands);
    float eased = 1 - (1 - t) * (1 - t);
    float height = t < 1 ? height_at(t) : 0;
    float length = least(0.72F * ring.h, 3.3F * ring.w / (toss->set.count + 2));
    float roll = PI * eased * (2 * flight->rolls + (flight->from.counts != flight->to.counts));
    bool counts = t < 1 ? flight->from.counts != (cosf(roll) < 0) : flight->to.counts;
    bool on_edge = flight->to.on_edge && t > 0.85F;
    Point at = point_mix(flight->from.at, flight->to.at, eased);
    Point centre = {box_centre(ring).x + at.x * (1 - 0.3F * height) * least(0.39F * ring.w, 1.15F * length),
                    box_centre(ring).y + at.y * least(0.1F * ring.h, 0.4F * ring.h - length / 2) -
                        0.22F * length * height};
    length *= 1 + 0.35F * height;
    /* The spin is counted back from the end, so that a stick comes to rest the same way up as it is drawn. */
    float angle = mix(flight->from.angle + PI * flight->spins, flight->to.angle, eased);
    float width = length * STICK_WIDTH * (t < 1 && !on_edge ? most(0.4F, fabsf(cosf(roll))) : 1);
    return (Moment){on_edge ? SPRITE_STICK_EDGE : face_sprite(toss->set, counts, stick),
                    {centre, width, length, angle, 1},
                    0.3F * length * height};
}

void toss_draw(const Toss *toss, Sprites *sprites, Canvas *canvas, Box ring, float progress) {
    Moment moments[MAX_STICKS];
    int count = toss->set.count;
    for (int i = 0; i < count; i++) {
        moments[i] = moment_of(toss, i, ring, progress);
        sprite_draw_shadow(sprites, canvas, moments[i].sprite, moments[i].pose, moments[i].lift);
    }
    for (int flying = 0; flying < 2; flying++) {
        for (int i = 0; i < count; i++) {
            if ((moments[i].lift > 0) == flying) {
                sprite_draw(sprites, canvas, moments[i].sprite, moments[i].pose);
            }
        }
    }
}

void toss_draw_throw(Sprites *sprites, Canvas *canvas, Box box, StickSet set, int faces) {
    int count = set.count;
    box = box_centred(box, 0.42F * box.h * count, box.h);
    float pitch = most(3, roundf(box.w / count)); /* whole pixels, so that the sticks are even */
    float width = roundf(0.72F * pitch);
    for (int i = 0; i < count; i++) {
        Box stick = {roundf(box_centre(box).x - pitch * count / 2) + i * pitch, roundf(box.y), width,
                     roundf(box.h)};

        paint_rounded(canvas, stick, 0.3F * width, face_colour(face_sprite(set, i < faces, 0)));
        if (width > 9) {
            sprite_draw(sprites, canvas, face_sprite(set, i < faces, i),
                        (Pose){box_centre(stick), width, stick.h, 0, 1});
        }
        paint_outline(canvas, stick, 0.3F * width, 1, colour_faded(INK, 0.55F));
    }
}

void toss_draw_faces(Sprites *sprites, Canvas *canvas, Box box, GameKind kind, int faces) {
    toss_draw_throw(sprites, canvas, box, toss_stick_set(kind, game_usual_sticks(kind)), faces);
}
