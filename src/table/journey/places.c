#include "journey/places.h"

#include "words/language.h"

static const Postcard POSTCARDS[PLACE_COUNT] = {
    [PLACE_MAURITANIA] =
        {N_("Mauritania"),
         {-11, 19.5F},
         N_("Here the spiral is a children’s game of pure chance, never played for money. They heap up a mound "
            "of sand, trace a track down it, agree on its obstacles and throw four split sticks. It may "
            "descend from Mehen, the coiled game of ancient Egypt."),
         N_("Source: an Italian account of the game, from the pages of Giochi di Tavoliere.")},
    [PLACE_MZAB] = {N_("The Mzab"),
                    {3.7F, 32.5F},
                    N_("In 1927 Sig was a children’s game here, played in camps of two, four or six, and the "
                       "cause of endless disputes. The sticks were cut from the rib of a palm leaf, and "
                       "pebbles fought bits of wood or paper on a small bed of sand."),
                    N_("Source: A. M. Goichon, La vie féminine au Mzab, 1927, and the Digital Ludeme Project’s "
                       "summary of it.")},
    [PLACE_DJELFA] = {N_("Djelfa"),
                      {3.3F, 34.7F},
                      N_("In Algeria today it is mostly older men who play, with small stones in holes in the "
                         "sand. Their six sticks are of palm rib or reed, white inside and green or black "
                         "outside. In 2021 the game was on a stamp."),
                      N_("Sources: turath.djelfa.info, algerie-philatelie.net and nadorculture.unblog.fr.")},
    [PLACE_EL_OUED] = {N_("El Oued"),
                       {6.9F, 33.4F},
                       N_("An account of 1963 has the children of El Oued playing a small, quick Sig: three "
                          "rows of six holes, and six sticks."),
                       N_("Source: P. Bellin, 1963, in the Digital Ludeme Project’s summary.")},
    [PLACE_TUNISIA] = {N_("Tunisia"),
                       {9.3F, 35.4F},
                       N_("About 1988 women played Es-Sig here, with their wedding rings for pieces and a coal "
                          "for the ogress who hunts them. You will find it among the tracks."),
                       N_("Source: Ayoub, 1991, in the Digital Ludeme Project’s summary.")},
    [PLACE_JORDAN] = {N_("Jordan"),
                      {36.3F, 31},
                      N_("Beyond the Sahara, Sig’s cousin Tâb is played in Jordan today, with four sticks on 8 "
                         "to 12 columns. It was described in Egypt in 1836."),
                      N_("Sources: A. Hassanat and others, 2018; E. W. Lane, Modern Egyptians, 1836.")},
    [PLACE_SOMALIA] = {N_("Somalia"),
                       {47.2F, 8.2F},
                       N_("The family reaches the Horn of Africa. An account of 1931 has Deleb played in "
                          "Somalia with four sticks, usually on a long board of 20 columns."),
                       N_("Source: G. Marin, 1931, in the Digital Ludeme Project’s summary.")},
    [PLACE_ILLIZI] = {N_("Illizi"),
                      {8.5F, 26.5F},
                      N_("An account of 1963 has the Kel Ajjer Tuareg of Illizi playing Issiren, on four rows "
                         "of twelve holes. They counted the green faces of six sticks."),
                      N_("Source: P. Bellin, 1963, in the Digital Ludeme Project’s summary.")},
    [PLACE_TIDIKELT] = {N_("Tidikelt"),
                        {2, 27},
                        N_("About 1900 the women and children of Tidikelt played Sik, a race along a spiral. "
                           "The first one home sends a hunter after the others."),
                        N_("Source: Voinot, 1909, in the Digital Ludeme Project’s summary.")},
    [PLACE_WESTERN_SAHARA] = {
        N_("Western Sahara"),
        {-13, 25.3F},
        N_("Here and in Mauritania it is mostly women who play today, in teams, above all on Ramadan evenings, "
           "with tea. The board is a ridge of sand, likened to an animal’s back. Eight long painted sticks "
           "move twigs against pebbles, shells or dates."),
        N_("Sources: culture.gov.mr, essaata.com, le360.ma and globaltimoto.com.")}};

const Postcard *place_postcard(Place place) {
    return &POSTCARDS[place];
}
