/* What is drawn on a race's board besides the show. All of it goes under the pieces, so that it hides none. */
#ifndef SIG_SCENES_PLAY_RACE_STAGING_H
#define SIG_SCENES_PLAY_RACE_STAGING_H

#include "referee/outlook.h"
#include "scenes/play/race/clearing.h"
#include "scenes/play/race/race.h"

typedef struct {
    int count;
    Offer items[MAX_OFFERS];
} Offers;

/* offers.c */
/* Those that a person has now on the board, or will have when the show is over. */
void offers_gather(const Play *play, Offers *offers);
void offer_take(Play *play, Offer offer);
/* The circle that it is shown at: a hole, a rival, or the chooser's own piece. */
Pose offer_pose(const Play *play, Offer offer);
void offer_draw_ring(const Play *play, Ui *ui, Offer offer, bool pointed);
/* Its tag's size in pixels, or none if it needs no tag; and the tag, in a box of that size. */
Point offer_tag_size(const Play *play, Ui *ui, Offer offer);
void offer_draw_tag(const Play *play, Ui *ui, Offer offer, Box pixels, bool pointed);
/* Water that is gained, in green, or paid, in red. The box is in interface units. */
void draw_water_chip(const Play *play, Ui *ui, Box box, int water);
/* Where each piece would go, by arrows and ghosts. */
void outlook_draw(const Play *play, Ui *ui, const Outlook *outlook);

/* shouts.c */
void shouts_draw_cries(Play *play, Ui *ui, Clearing *clearing, bool choosing);
/* From 0 to 1, as something that began then comes in. It asks for frames until it has. */
float shouts_entrance(const Play *play, Ui *ui, double began, float seconds);

/* ribbon.c */
void ribbon_hear(Play *play, const Event *event, double now);
void ribbon_draw(Play *play, Ui *ui, Clearing *clearing);

/* front_runners.c: the leader's crown, and those who are one throw from home. */
/* `resting` are the figures as the action leaves them. */
void front_make_room_for_crown(const Play *play, const Figures *resting, Clearing *clearing);
void front_draw_crown(Play *play, Ui *ui);
void front_draw_near_home(Play *play, Ui *ui, Clearing *clearing);

#endif
