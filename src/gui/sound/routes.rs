//! Which sound systems to try.
//!
//! A try that fails is not free. ALSA and JACK print complaints, which only unsafe code could stop,
//! and `maudio` leaks a file descriptor each time that it finds no server. So each is tried when
//! there is a sign that it may work, and not over and over.

use maudio::backend::Backend;

use super::machine::Machine;

/// What has been tried so far.
#[derive(Debug, Default)]
pub struct Routes {
    /// As it was at the last round, unless a device has been opened since.
    seen: Machine,
    /// Rounds since the start, the last open device or the last change of sockets.
    round: u64,
    has_had_server: bool,
}

impl Routes {
    /// The backends to try in this round, best first.
    pub fn worth_trying(&mut self, machine: Machine) -> Vec<Backend> {
        if machine.sockets != self.seen.sockets {
            self.round = 0;
        }
        // A server may be back with no new socket to show for it. The waits for that one double.
        let may_be_there =
            self.has_had_server || machine.names_server || !machine.sockets.is_empty();
        let may_use_server = self.round == 0 || may_be_there && self.round.is_power_of_two();
        // Taking the card while its server restarts would lock the server, and all else, out of it.
        let may_use_card =
            !self.has_had_server && !machine.cards.is_empty() && machine.cards != self.seen.cards;
        self.seen = machine;
        self.round += 1;

        let is_worth_trying = |backend: &Backend| match backend {
            // `Null` always opens, and plays nothing.
            Backend::Null | Backend::Custom => false,
            Backend::PulseAudio => may_use_server,
            Backend::Alsa | Backend::Jack => may_use_card,
            _ => true,
        };
        Backend::all_supported_on_this_platform().filter(is_worth_trying).collect()
    }

    /// Notes that a device was opened through `backend`.
    pub fn opened(&mut self, backend: Backend) {
        let has_had_server = self.has_had_server || backend == Backend::PulseAudio;
        *self = Self { has_had_server, ..Self::default() };
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::time::UNIX_EPOCH;

    use super::*;

    /// In how many of 1000 rounds `backend` is tried.
    fn tries(routes: &mut Routes, machine: &Machine, backend: Backend) -> usize {
        (0..1000).filter(|_| routes.worth_trying(machine.clone()).contains(&backend)).count()
    }

    fn with_cards(cards: &[&str]) -> Machine {
        Machine { cards: cards.iter().map(Into::into).collect(), ..Machine::default() }
    }

    #[test]
    fn alsa_is_tried_once_for_each_new_card_and_again_after_it_has_worked() {
        let routes = &mut Routes::default();
        assert_eq!(tries(routes, &with_cards(&[]), Backend::Alsa), 0);
        assert_eq!(tries(routes, &with_cards(&["a"]), Backend::Alsa), 1);
        assert_eq!(tries(routes, &with_cards(&["a", "b"]), Backend::Alsa), 1);
        routes.opened(Backend::Alsa);
        assert_eq!(tries(routes, &with_cards(&["a", "b"]), Backend::Alsa), 1);
    }

    #[test]
    fn the_card_is_left_to_a_server_that_is_restarting() {
        let routes = &mut Routes::default();
        routes.opened(Backend::PulseAudio);
        assert_eq!(tries(routes, &with_cards(&["a"]), Backend::Alsa), 0);
    }

    #[test]
    fn a_server_is_tried_at_once_when_its_socket_appears_and_then_ever_more_rarely() {
        let routes = &mut Routes::default();
        assert_eq!(tries(routes, &Machine::default(), Backend::PulseAudio), 1);
        let machine = Machine { sockets: vec![UNIX_EPOCH], ..Machine::default() };
        assert_eq!(routes.worth_trying(machine.clone()), [Backend::PulseAudio]);
        assert_eq!(tries(routes, &machine, Backend::PulseAudio), 10);
    }
}
