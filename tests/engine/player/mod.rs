mod figures;
mod follower;
mod manner;
