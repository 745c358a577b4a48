/* The making and changing of trees of effects. */
#include "base/memory.h"
#include "rules/effect.h"

Effect effect_new(EffectKind kind) {
    const EffectRow *row = effect_row(kind);
    Effect bare = {kind, row->fields & FIELD_AMOUNT ? 1 : 0, row->usual_who};
    if (row->fields & FIELD_STRUGGLE) {
        bare.until = 1U << FACES_SIG;
        bare.times = 1;
    } else if (row->fields & FIELD_CONDITION) {
        bare.who = WHO_LEADER;
    }
    return effect_clone(&bare);
}

static Effect empty_child(EffectKind parent) {
    return effect_new(parent == DO_CHOOSE ? DO_OPTION : parent == DO_DECK ? DO_CARD : DO_NOTHING);
}

Effect effect_clone(const Effect *effect) {
    Effect copy = *effect;
    int least = effect_child_range(effect->kind).low;
    copy.count = (uint8_t)(effect->count > least ? effect->count : least);
    copy.children = copy.count > 0 ? memory_new(copy.count, sizeof copy) : NULL;
    for (int i = 0; i < copy.count; i++) {
        copy.children[i] = i < effect->count ? effect_clone(&effect->children[i]) : empty_child(effect->kind);
    }
    copy.say = effect->say ? memory_text(effect->say) : NULL;
    return copy;
}

void effect_free(Effect *effect) {
    for (int i = 0; i < effect->count; i++) {
        effect_free(&effect->children[i]);
    }
    free(effect->children);
    free(effect->say);
    *effect = (Effect){DO_NOTHING};
}

void effect_replace(Effect *effect, Effect with) {
    effect_free(effect);
    *effect = with;
}

void effect_insert(Effect *parent, int index, Effect child) {
    Effect *children = memory_resize(parent->children, parent->count + 1U, sizeof child);
    memmove(children + index + 1, children + index, (size_t)(parent->count++ - index) * sizeof child);
    children[index] = child;
    parent->children = children;
}

Effect *effect_append(Effect *effect, Effect next) {
    if (effect->kind == DO_NOTHING) {
        effect_replace(effect, next);
        return effect;
    }
    if (effect->kind != DO_LIST) {
        Effect first = *effect;
        *effect = (Effect){DO_LIST};
        effect_insert(effect, 0, first);
    }
    bool several = next.kind == DO_LIST;
    for (int i = 0; i < (several ? next.count : 1); i++) {
        effect_insert(effect, effect->count, several ? next.children[i] : next);
    }
    free(several ? next.children : NULL);
    return effect->count > 0 ? &effect->children[effect->count - 1] : effect;
}

bool effect_remove(Effect *root, Effect *effect) {
    Effect *parent = effect_parent(root, effect);
    IntRange range = parent ? effect_child_range(parent->kind) : (IntRange){0};
    if (!parent || range.low == range.high) {
        effect_free(effect);
        return true;
    }
    if (parent->count == range.low) {
        return false;
    }
    effect_free(effect);
    parent->count--;
    memmove(effect, effect + 1, (size_t)(parent->children + parent->count - effect) * sizeof *effect);
    if (parent->kind == DO_LIST && parent->count <= 1) {
        Effect only = *effect_child(parent, 0);
        free(parent->children);
        *parent = only;
    }
    return true;
}

void effect_set_say(Effect *effect, const char *say) {
    char *copy = say && *say ? memory_text(say) : NULL;
    free(effect->say);
    effect->say = copy;
}
