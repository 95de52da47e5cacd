banrye_library(games)
