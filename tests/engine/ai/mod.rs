mod figures;
mod follower;
mod manner;
mod seats;
