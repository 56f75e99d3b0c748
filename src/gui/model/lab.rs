#[derive(Default)]
pub struct Lab;
#[derive(Clone, Debug)]
pub enum LabAction {}
impl Lab {
    pub fn poll(&mut self) {}
    pub fn is_busy(&self) -> bool {
        false
    }
    pub fn csv(&self) -> Option<String> {
        None
    }
}
impl super::Model {
    pub fn work_in_lab(&mut self, _: LabAction) {}
}
