import type { Privacy, Rank } from '../protocol/social.ts';
import { Actions } from './actions.ts';
import type { PendingReply } from './types.ts';

/** A method for each verb that is answered beside the world: friends, channels and other worlds. */
export abstract class SocialActions extends Actions {
  addFriend(name: string): PendingReply {
    return this.ask({ verb: 'addFriend', name });
  }

  removeFriend(name: string): PendingReply {
    return this.ask({ verb: 'removeFriend', name });
  }

  addIgnore(name: string): PendingReply {
    return this.ask({ verb: 'addIgnore', name });
  }

  removeIgnore(name: string): PendingReply {
    return this.ask({ verb: 'removeIgnore', name });
  }

  setPrivacy(mode: Privacy): PendingReply {
    return this.ask({ verb: 'setPrivacy', text: mode });
  }

  privateMessage(name: string, text: string): PendingReply {
    return this.ask({ verb: 'privateMessage', name, text });
  }

  /** Opens one's own channel, or renames it. */
  nameChannel(title: string): PendingReply {
    return this.ask({ verb: 'nameChannel', text: title });
  }

  closeChannel(): PendingReply {
    return this.ask({ verb: 'closeChannel' });
  }

  joinChannel(owner: string): PendingReply {
    return this.ask({ verb: 'joinChannel', name: owner });
  }

  leaveChannel(): PendingReply {
    return this.ask({ verb: 'leaveChannel' });
  }

  talkInChannel(text: string): PendingReply {
    return this.ask({ verb: 'talkInChannel', text });
  }

  setRank(friend: string, rank: Rank): PendingReply {
    return this.ask({ verb: 'setRank', name: friend, text: rank });
  }

  requireRank(to: 'enter' | 'talk' | 'kick', rank: Rank): PendingReply {
    return this.ask({ verb: 'requireRank', name: to, text: rank });
  }

  kick(name: string): PendingReply {
    return this.ask({ verb: 'kick', name });
  }

  /** Fills in `worlds`. */
  listWorlds(): PendingReply {
    return this.ask({ verb: 'listWorlds' });
  }

  /** Resolves when this world lets go. The 'ready' event follows in the other one. */
  hop(world: string): PendingReply {
    return this.ask({ verb: 'hop', name: world });
  }
}
