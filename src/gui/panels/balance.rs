pub fn show(_: &mut egui::Ui, _: &crate::gui::model::Model, _: &mut crate::gui::action::Actions) {}
