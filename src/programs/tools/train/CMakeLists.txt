add_library(sig_training STATIC family.c gradient.c learner.c selfplay.c training_set.c)
target_include_directories(sig_training PUBLIC ../..)
target_link_libraries(sig_training PUBLIC sig_ai)

add_executable(sig-train main.c)
target_link_libraries(sig-train PRIVATE sig_training)

add_custom_target(weights
  COMMAND sig-train ${PROJECT_SOURCE_DIR}/assets/weights
  COMMENT "Training the computer's networks"
  USES_TERMINAL)
