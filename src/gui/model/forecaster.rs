#[derive(Default)]
pub struct Forecaster;
impl Forecaster {
    pub fn follow(
        &mut self,
        _: &egui::Context,
        _: crate::params::Params,
        _: crate::params::Players,
    ) {
    }
    pub fn is_busy(&self) -> bool {
        false
    }
}
